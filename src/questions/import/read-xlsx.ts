import readWorkbook from 'read-excel-file/universal';
import { counted } from '../../common/text';
import { headedLayout } from './headings';
import { addRow } from './limits';
import type { Row, Sheet } from './model';
import { checkedWorkbook } from './unpack-xlsx';

function textOf(value: unknown): string {
  // Fifteen digits are what a spreadsheet shows; the rest is binary noise.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (value instanceof Date) {
    const [day = '', time = ''] = new Date(value.getTime() + 500).toISOString().split('T');
    const clock = time.slice(0, 8).replace(/:00$/, '');
    // A time of day alone is stored as day zero, which programs place on one of these two.
    if (day === '1899-12-30' || day === '1899-12-31') return clock;
    return clock === '00:00' ? day : `${day} ${clock}`;
  }
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet> {
  const tabs = (await readWorkbook(checkedWorkbook(bytes).buffer))
    .map(({ sheet, data }) => {
      const rows: Row[] = [];
      data.forEach((cells, index) => addRow(rows, index + 1, cells.map(textOf)));
      const size = rows.filter(({ cells }) => cells.length > 1).length;
      return { name: sheet, rows, size, isHeaded: size > 1 && headedLayout(rows) !== null };
    })
    .filter(({ rows }) => rows.length > 0);
  const [best, ...others] = tabs.sort(
    (a, b) => Number(b.isHeaded) - Number(a.isHeaded) || b.size - a.size,
  );
  const note = `, sheet "${best?.name ?? ''}" (${counted(others.length, 'other sheet')} not read)`;
  return { description: `XLSX${others.length > 0 ? note : ''}`, rows: best?.rows ?? [] };
}

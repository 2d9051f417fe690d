import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { counted } from '../../common/text';
import { otherKind } from './decode';
import { headedLayout } from './headings';
import { addRow, checkUnpackedSize, ImportError, type Row, type Sheet } from './model';
import { shownFormats, withNumbersAsShown } from './number-formats';

/** Deflate gains a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;
const LAST_ROW = 1_048_576;
const LARGEST_GRID = 10_000_000;

/** An archive may understate its sizes, so the real ones are counted as well. */
function checkSizes(bytes: Uint8Array): void {
  let [declared, real] = [0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      checkUnpackedSize((declared += originalSize));
      return false;
    },
  });
  const stream = new Unzip((file) => {
    file.ondata = (error, chunk) => (real += error ? 0 : chunk.length);
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP) {
    stream.push(bytes.subarray(start, start + STEP));
    checkUnpackedSize(real);
  }
}

/** The reader fills in every cell up to the farthest, which a tiny file can put very far away. */
function gridSize(xml: string): number {
  let [rows, columns] = [1, 1];
  for (const [tag, letters = '', row] of xml.matchAll(
    /\sr\s*=\s*["']([^"'\d]*)([^"']*)["'][^<>]*/g,
  )) {
    if (!(Number(row) <= LAST_ROW)) return Infinity;
    if (tag.endsWith('/') || letters === '') continue;
    const column = Array.from(letters).reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The workbook's XML, checked against the limits and stored again without compression. */
function checkedWorkbook(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  checkSizes(bytes);
  const parts = unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(xml|rels)$/.test(name) });
  if (!parts['xl/workbook.xml']) throw otherKind('an archive or a document other than .xlsx');
  const formats = shownFormats(
    strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()),
    strFromU8(parts['xl/workbook.xml']),
  );
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    cells += gridSize(xml);
    if (formats.size > 0) parts[name] = strToU8(withNumbersAsShown(xml, formats));
  }
  if (cells > LARGEST_GRID) {
    throw new ImportError('The spreadsheet is too large: copy the questions into a new one.');
  }
  return zipSync(parts, { level: 0 });
}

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

import { range } from '../../../common/lists';
import { addRow, checkLineCount, clipped, limit, MOST_COLUMNS, type Row } from '../model';
import { isCounting } from '../tables/columns';
import { isHeading } from '../tables/headings';
import { widthOf } from '../tables/layout';
import { STRONG_OFF, STRONG_ON, tidy } from '../wording';
import { inScript, type Script } from './markup';

export interface Table {
  name: string;
  rows: Row[];
  isHidden?: boolean;
}

/** What any file comes to before it is read: tables, and text whose lines keep their numbers. */
export interface Document {
  kind: string;
  tables: Table[];
  texts: { name: string; text: string; isHidden?: boolean | undefined }[];
}

export interface Style {
  isStrong?: boolean;
  script?: Script;
}

export const checkTableCount = limit(
  1000,
  'The file has too many sheets or tables: the limit is 1,000.',
);
export const checkCellCount = limit(
  5_000_000,
  'The file is too large: copy the questions into a new one.',
);

/** A table with one column of words, and perhaps their numbers, is only a list in boxes. */
export function linesInBoxes(rows: readonly Row[]): Row[] | null {
  const top = rows.slice(0, 5).findIndex(({ cells }) => cells.some(isHeading) && cells.length > 1);
  const body = rows.slice(top + 1, 200);
  const [first = [], second, third] = range(widthOf(body))
    .map((column) => body.map(({ cells }) => tidy(cells[column] ?? '')).filter(Boolean))
    .filter(({ length }) => length > 0);
  const isNumbered = second && !third && isCounting(first.filter((cell) => cell.length < 8));
  if (!isNumbered && (second || (rows[top]?.cells.filter(isHeading).length ?? 0) > 1)) return null;
  return rows.map(({ number, cells }, index) => {
    const [label = '', ...rest] = cells.filter((cell) => cell.trim() !== '');
    const words = rest.join(' ');
    if (index === top)
      return { number, cells: [`# ${tidy(words).replace(/^answer$/i, 'Answers')}`] };
    const isItem = words !== '' && /\d/.test(label);
    return {
      number,
      cells: [isItem ? `${tidy(label).replace(/[.)]$/, '')}. ${words}` : `${label} ${words}`],
    };
  });
}

/** A workbook's sheets. One that holds a typed list down a single column is read as text, with its key. */
export function workbookOf(kind: string, sheets: readonly Table[]): Document {
  const document: Document = { kind, tables: [], texts: [] };
  for (const sheet of sheets) {
    const lines = linesInBoxes(sheet.rows)?.map(
      ({ number, cells: [line = ''] }, index, all) =>
        '\n'.repeat(Math.min(1000, number - (all[index - 1]?.number ?? 1))) +
        line.replaceAll('\n', ' '),
    );
    const last = document.texts.at(-1);
    if (!lines) document.tables.push(sheet);
    else if (last && /^(answers?|answer key|key)$/i.test(sheet.name))
      last.text += `\nAnswers\n${lines.join('')}`;
    else document.texts.push({ name: sheet.name, isHidden: sheet.isHidden, text: lines.join('') });
  }
  return document;
}

interface OpenTable {
  rows: Row[];
  cells: string[];
  /** The paragraphs of the cell in hand. */
  lines: string[];
}

/** Gathers a document from the events of its markup. Paragraphs and table rows share one numbering. */
export class DocumentBuilder {
  private readonly lines: string[] = [];
  private readonly tables: Table[] = [];
  private readonly open: OpenTable[] = [];
  private line = '';
  private cellCount = 0;

  write(text: string, { isStrong, script = null }: Style = {}): void {
    const shown = inScript(text, script);
    this.line += isStrong && text.trim() !== '' ? STRONG_ON + shown + STRONG_OFF : shown;
  }

  /** `lead` is what the document draws before the paragraph, such as its number. */
  endLine(lead = '', keepsEmpty = true): void {
    const line = clipped(this.line.replaceAll(STRONG_OFF + STRONG_ON, '').trim());
    this.line = '';
    if (line === '' && !keepsEmpty) return;
    checkLineCount((this.open.at(-1)?.lines ?? this.lines).push(line === '' ? '' : lead + line));
  }

  hasText(): boolean {
    return this.line.trim() !== '';
  }

  isInTable(): boolean {
    return this.open.length > 0;
  }

  startTable(): void {
    this.endLine('', false);
    this.open.push({ rows: [], cells: [], lines: [] });
  }

  endCell(span = 1): void {
    this.endLine('', false);
    const table = this.open.at(-1);
    if (!table) return;
    const empties = range(Math.min(span, MOST_COLUMNS) - 1 || 0).map(() => '');
    checkCellCount((this.cellCount += empties.length + 1));
    table.cells.push(table.lines.splice(0).join('\n').trim(), ...empties);
  }

  endRow(): void {
    const table = this.open.at(-1);
    if (table) addRow(table.rows, this.lines.length + table.rows.length + 1, table.cells.splice(0));
  }

  endTable(): void {
    const rows = this.open.pop()?.rows ?? [];
    const boxed = linesInBoxes(rows);
    if (!boxed)
      checkTableCount(this.tables.push({ name: `Table ${this.tables.length + 1}`, rows }));
    for (const { cells } of boxed ?? rows)
      checkLineCount(this.lines.push(boxed ? (cells[0] ?? '') : ''));
  }

  finish(kind: string): Document {
    this.endLine('', false);
    return { kind, tables: this.tables, texts: [{ name: '', text: this.lines.join('\n') }] };
  }
}

/** A list's label, as a person would type it. `count` is from 1, and `depth` from 0. */
export function listLabel(
  format: 'number' | 'letter' | 'bullet',
  count: number,
  depth: number,
): string {
  if (format === 'bullet') return depth > 0 ? '  • ' : '• ';
  return format === 'letter' && count <= 26 ? `${String.fromCharCode(96 + count)}) ` : `${count}. `;
}

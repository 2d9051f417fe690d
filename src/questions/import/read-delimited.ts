import Papa from 'papaparse';
import { MOST_QUESTIONS } from '../question';
import { headedLayout } from './headings';
import { addRow, ImportError, type Row, type Sheet } from './model';

type Visit = (cells: string[], number: number) => void;

/** Papa Parse sees a quotation mark only at the very start of a cell. */
function withoutPaddedQuotes(text: string, delimiter: string): string {
  if (!/^[,;\t]$/.test(delimiter)) return text;
  const quoted = '"[^"\\n](?:[^"\\n]|""){0,1000}"';
  const padded = new RegExp(`(^|${delimiter}) +(${quoted}) *(?=${delimiter}|$)`, 'gm');
  return text.replace(padded, '$1$2');
}

function parse(text: string, delimiter: string): string[] | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

const TALLEST_CELL = 20;
/** Empty rows are no questions, but millions of quoted ones would still be slow to parse. */
const MOST_QUOTED_ROWS = MOST_QUESTIONS * 4;

/**
 * Visits each record. Quotation marks that break the rules of CSV are taken as plain text, so that
 * a line such as `"Hamlet" is by whom?` cannot swallow the lines below it.
 */
export function splitRecords(source: string, delimiter: string, visit: Visit): void {
  const lines = withoutPaddedQuotes(source, delimiter).split('\n');
  const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
  let quotedRows = 0;
  for (let index = 0, number = 1; index < lines.length; index++, number++) {
    const line = lines[index] ?? '';
    if (line === '') continue;
    const isQuoted = line.includes('"');
    if (isQuoted && ++quotedRows > MOST_QUOTED_ROWS) {
      throw new ImportError('The file has too many rows: the limit is 50,000 questions.');
    }
    let cells = isQuoted ? parse(line, delimiter) : line.split(delimiter);
    const below = cells ? [] : lines.slice(index + 1, index + TALLEST_CELL);
    if (!cells && hasOddQuotes(line)) {
      const height = below.findIndex(hasOddQuotes) + 1;
      if (height > 0) cells = parse([line, ...below.slice(0, height)].join('\n'), delimiter);
      if (cells) index += height;
    }
    visit(cells ?? line.split(delimiter), number);
  }
}

/** In order of trust: prose holds commas and colons far more often than tabs. */
const SEPARATORS: ReadonlyMap<string, { name: string; trust: number }> = new Map([
  ['\t', { name: 'tabs', trust: 1.5 }],
  [';', { name: 'semicolons', trust: 1.1 }],
  [',', { name: 'commas', trust: 1 }],
  ['|', { name: 'bars', trust: 0.99 }],
  ...[' - ', ' \u2013 ', ' \u2014 ', '::', ' = ', ':', '=', '~', '^', '#', '/', '-'].map(
    (mark, rank) => [mark, { name: `"${mark}"`, trust: 0.98 - rank / 50 }] as const,
  ),
]);
const USUAL = ['\t', ';', ',', '|'];
const SAMPLE = 20_000;

function commonest(widths: readonly number[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [];
  return { width, count };
}

function fitOf(sample: string, separator: string): number {
  const rows: Row[] = [];
  splitRecords(sample, separator, (cells, number) => rows.push({ number, cells }));
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (headedLayout(split)) return rows.length * 4;
  // A mark that is in few lines, and is no usual separator, is part of their text.
  if (!USUAL.includes(separator) && split.length < rows.length / 2) return 0;
  const isProse = ({ cells }: Row): boolean =>
    separator === ',' && cells.slice(1).every((cell) => cell.startsWith(' '));
  const { count } = commonest(split.map(({ cells }) => cells.length));
  return (split.length + count) / 2 - split.filter(isProse).length / 4;
}

function likeliestSeparator(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE);
  const fits = [...SEPARATORS]
    .filter(([mark]) => sample.includes(mark))
    .map(([mark, { trust }]) => ({ mark, fit: fitOf(sample, mark) * trust }));
  return fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit)[0]?.mark ?? ',';
}

/** Puts back the commas of prose, which have a space after them. */
function rejoined(cells: readonly string[]): string[] {
  return cells.join('\0').replaceAll('\0 ', ', ').split('\0');
}

/** Whether a row's extra cells are the rest of its question or answer, and not just a note. */
function isCutShort(cells: readonly string[], width: number, separator: string): boolean {
  if (width === 2) return !cells[0]?.trimEnd().endsWith('?') || /^\d/.test(cells[2] ?? '');
  return separator === ',' && /\d,\d{3}\b/.test(cells.join());
}

/** Typed lists and Quizlet's export leave the separator unquoted inside a cell. */
function mendLongRows(rows: Row[], widths: ReadonlyMap<number, number>, separator: string): void {
  const headingRow = headedLayout(rows)?.headingRow;
  const full = rows.filter(({ cells }) => cells.length > 1);
  const usual = commonest(full.map(({ number }) => widths.get(number) ?? 0));
  if (usual.count === full.length) return;
  const joined = commonest(full.map(({ cells }) => rejoined(cells).length));
  const isProse = separator === ',' && joined.width > 1 && joined.count > usual.count;
  const width = widths.get(headingRow ?? 0) ?? (isProse ? joined.width : usual.width);
  for (const row of full.filter(({ cells }) => cells.length > width)) {
    const cells = separator === ',' ? rejoined(row.cells) : row.cells;
    if (cells.length === width) row.cells = cells;
    else if (isCutShort(row.cells, width, separator)) {
      if (width === 2) row.cells = [row.cells[0] ?? '', row.cells.slice(1).join(separator)];
      row.fault = `more cells than the other rows: put quotation marks round text that holds "${separator}"`;
    }
  }
}

/** Quizlet can put every card on one line, with semicolons between them. */
function oneCardToALine(text: string): string {
  const line = text.trim();
  if (line.includes('\n')) return text;
  const cards = line.split(';').filter((card) => card !== '');
  const isCards = cards.length > 2 && cards.every((card) => /\t|,| - /.test(card));
  return isCards ? cards.join('\n') : text;
}

export function readDelimited(source: string): Sheet {
  const declared = /^"?sep=([^"\n])"?[,;\t ]*\n/i.exec(source);
  const text = declared ? source.slice(declared[0].length) : oneCardToALine(source);
  const separator = declared?.[1] ?? likeliestSeparator(text);
  const rows: Row[] = [];
  const widths = new Map<number, number>();
  splitRecords(text, separator, (cells, number) => {
    addRow(rows, number, cells);
    if (rows.at(-1)?.number === number) widths.set(number, cells.length);
  });
  if (separator !== '\t') mendLongRows(rows, widths, separator);
  const name = SEPARATORS.get(separator)?.name ?? `"${separator}"`;
  return { description: `${separator === '\t' ? 'TSV' : 'CSV'}, ${name}`, rows };
}

import Papa from 'papaparse';
import { MOST_QUESTIONS } from '../../question';
import { withoutWebMarkup } from '../documents/html';
import { addRow, clipped, ImportError, MOST_COLUMNS, type Reader, type Row } from '../model';
import { headedLayout } from '../tables/headings';
import { shareOf } from '../wording';

type Visit = (cells: string[], number: number, line: string) => void;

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
    visit(cells ?? line.split(delimiter), number, line);
  }
}

/** In order of trust: prose holds commas and colons far more often than tabs. */
const SEPARATORS: ReadonlyMap<string, { name: string; trust: number }> = new Map([
  ['\t', { name: 'tabs', trust: 1.5 }],
  [';', { name: 'semicolons', trust: 1.1 }],
  [',', { name: 'commas', trust: 1 }],
  ['|', { name: 'bars', trust: 0.99 }],
  ...[' - ', '::', '~', '^', '#', '/', '-'].map(
    (mark, rank) => [mark, { name: `"${mark}"`, trust: 0.9 - rank / 50 }] as const,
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
  splitRecords(sample, separator, (cells, number) =>
    rows.push({ number, cells: cells.slice(0, MOST_COLUMNS) }),
  );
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

/** Quizlet can put every card on one line, with semicolons between them, and in them. */
function oneCardToALine(text: string): string {
  const line = text.trim();
  if (line.includes('\n')) return text;
  const pieces = line.split(';').filter((piece) => piece !== '');
  const mark = ['\t', ' - ', ','].find((each) => pieces[0]?.includes(each)) ?? '\t';
  const isCards = pieces.length > 2 && shareOf(pieces, (piece) => piece.includes(mark)) > 0.6;
  if (!isCards) return text;
  return pieces
    .map((piece) => (piece.includes(mark) ? '\n' : ';') + piece)
    .join('')
    .slice(1);
}

/** Prose has commas too, but a space after them. */
function trustIn(separator: string, rows: readonly Row[], fileName: string): number {
  const isProse = ({ cells }: Row): boolean => cells.slice(1).every((cell) => cell.startsWith(' '));
  if (/\.[ct]sv$/i.test(fileName) && USUAL.includes(separator)) return 1.2;
  if (separator === ',' && shareOf(rows, isProse) > 0.5) return 0.7;
  return USUAL.includes(separator) ? 1.05 : 0.8;
}

export const readDelimited: Reader = (source, fileName) => {
  const declared = /^"?sep=([^"\n])"?[,;\t ]*\n/i.exec(source);
  const text = declared ? source.slice(declared[0].length) : oneCardToALine(source);
  const separator = declared?.[1] ?? likeliestSeparator(text);
  const rows: Row[] = [];
  const widths = new Map<number, number>();
  splitRecords(text, separator, (cells, number, line) => {
    // A long paragraph is no wide table, and must not have the file refused.
    const isRunOn = cells.length > MOST_COLUMNS && !/\.[ct]sv$/i.test(fileName);
    addRow(rows, number, isRunOn ? [clipped(line)] : cells);
    if (rows.at(-1)?.number === number) widths.set(number, cells.length);
  });
  const trust = text !== source ? 2 : trustIn(separator, rows, fileName);
  if (separator !== '\t') mendLongRows(rows, widths, separator);
  const name = SEPARATORS.get(separator)?.name ?? `"${separator}"`;
  const description = `${separator === '\t' ? 'TSV' : 'CSV'}, ${name}`;
  return { description, rows: withoutWebMarkup(rows), trust };
};

import { MOST_QUESTIONS, type Question } from '../question';
import { unguardCell } from '../write';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 10 * MEGABYTE;
const MOST_COLUMNS = 256;
/** How far down the headings may be, not counting empty rows. */
export const HEADING_ROWS = 30;

/** A check that refuses the file if an amount is over `most`. */
function limit(most: number, message: string): (amount: number) => void {
  return (amount) => {
    if (amount > most) throw new ImportError(message);
  };
}

export const checkFileSize = limit(
  LARGEST_FILE,
  'The file is too large: the limit is 10 MB. Split it into smaller files.',
);
export const checkUnpackedSize = limit(
  50 * MEGABYTE,
  'The spreadsheet is too large: the limit is 50 MB unpacked.',
);
export const checkQuestionCount = limit(
  MOST_QUESTIONS,
  'The file has too many questions: the limit is 50,000. Split it up.',
);
export const checkColumnCount = limit(
  MOST_COLUMNS,
  `The file has too many columns: the limit is ${MOST_COLUMNS}.`,
);

/** Adds a row unless it is empty, and gives up as soon as a limit is plainly passed. */
export function addRow(rows: Row[], number: number, cells: readonly string[]): void {
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width === 0) return;
  checkColumnCount(width);
  checkQuestionCount(rows.length - HEADING_ROWS);
  rows.push({ number, cells: cells.slice(0, width).map(unguardCell) });
}

/** A file that is refused whole. The message names the cause, and is fit to show as it is. */
export class ImportError extends Error {}

export interface Row {
  /** Counts as the user's own program does: from 1, with empty rows included. */
  number: number;
  cells: string[];
  /** Why its cells cannot be trusted to be in their columns. */
  fault?: string;
}

/** A file as cells, before anything is made of them. */
export interface Sheet {
  /** What it was taken for, such as "Kahoot spreadsheet" or "CSV, semicolons, Windows-1252". */
  description: string;
  rows: Row[];
  /** A .DAT keeps its own order, and is not dealt into pages. */
  keepsOrder?: boolean;
  /** Set when the format itself fixes the layout, so that no row is a heading. */
  layout?: Layout;
}

/** Which cells hold what, counted from 0. */
export interface Columns {
  question: number;
  answer: number;
}

export interface Layout {
  columns: Columns;
  /** Columns of other right answers, divided by bars. */
  alternatives: number[];
  /** The columns that the answer cell picks from by number or letter, if it does. */
  choices: number[];
  headings: string[];
  /** The number of the row that holds the headings, if one does. */
  headingRow: number | null;
  /** The numbers of opening rows that are probably titles or headings, though none is known. */
  oddRows?: number[];
  doubt: string | null;
}

export interface Skipped {
  row: number;
  reason: string;
  /** As they were read, so that the row can be mended. Bars divide the answer's forms. */
  question: string;
  answer: string;
}

export interface Reading {
  questions: (Question & { row: number })[];
  skipped: Skipped[];
  columns: Columns;
  /** A heading or a sample for each column, for choosing others. */
  columnNames: string[];
  /** Set when the columns were a guess that the user should confirm; it says why. */
  doubt: string | null;
}

/** Rows as the user has rewritten them, by row number. They are taken on trust as to meaning. */
export type Mends = Readonly<Record<number, { question: string; answer: string }>>;

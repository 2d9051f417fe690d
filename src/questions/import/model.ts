import { MOST_QUESTIONS } from '../question';
import { unguardCell } from '../write';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 10 * MEGABYTE;
export const MOST_COLUMNS = 256;
/** How far down the headings may be, not counting empty rows. */
export const HEADING_ROWS = 30;
/** No more of a cell or a line is kept, so that no row can cost much. */
export const LONGEST_CELL = 1000;

/** A file that is refused whole. The message names the cause, and is fit to show as it is. */
export class ImportError extends Error {}

/** A check that refuses the file if an amount is over `most`. */
export function limit(most: number, message: string): (amount: number) => void {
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
  'The file is too large: the limit is 50 MB unpacked.',
);
export const checkQuestionCount = limit(
  MOST_QUESTIONS,
  'The file has too many questions: the limit is 50,000. Split it up.',
);
export const checkLineCount = limit(
  MOST_QUESTIONS * 8,
  'The file has too many lines: the limit is 400,000, and 50,000 questions. Split it up.',
);
export const checkColumnCount = limit(
  MOST_COLUMNS,
  `The file has too many columns: the limit is ${MOST_COLUMNS}.`,
);

/** One character over the limit is kept, to show that there was more. */
export function clipped(text: string): string {
  return text.length > LONGEST_CELL ? text.trim().slice(0, LONGEST_CELL + 1) : text;
}

/** Adds a row unless it is empty, and gives up as soon as a limit is plainly passed. */
export function addRow(
  rows: Row[],
  number: number,
  cells: readonly string[],
  more: Partial<Row> = {},
): void {
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width === 0 && !more.fault) return;
  checkColumnCount(width);
  checkQuestionCount(rows.length - HEADING_ROWS);
  rows.push({ number, cells: cells.slice(0, width).map(clipped).map(unguardCell), ...more });
}

export interface Row {
  /** Counts as the user's own program does: from 1, with empty rows included. */
  number: number;
  cells: string[];
  /** The text that it was made from, where that is more than its cells. */
  source?: string;
  /** How many lines of the file that is. */
  lines?: number;
  /** Its reader knows it for a title, a heading or a comment. */
  isTitle?: boolean;
  /** Why it cannot be a question, where its cells do not show that. */
  fault?: string;
}

/** Which cells hold what, counted from 0. */
export interface Columns {
  question: number;
  answer: number;
}

export interface Layout {
  columns: Columns;
  /** Columns of other right answers, and of wrong ones. Bars divide a cell into several. */
  alternatives: number[];
  wrong: number[];
  /** Columns of choices, of which the answer cell names the right ones. */
  choices: number[];
  /** A number in the answer cell is the place of a choice, and not an answer. */
  isKeyed: boolean;
  headings: string[];
  /** The number of the row that holds the headings, if one does. */
  headingRow: number | null;
  /** The numbers of opening rows that are probably titles or headings, though none is known. */
  oddRows?: number[];
  /** Its questions carry their own numbers, which are taken off. */
  isNumbered?: boolean;
  /** It has words and no questions: a host makes up the clues. */
  isBare?: boolean;
  doubt: string | null;
}

/** One reader's reading of a text. */
export interface Offer {
  /** What it took the text for, such as "CSV, semicolons". */
  description: string;
  rows: Row[];
  /** Set when the format itself fixes the layout. */
  layout?: Layout;
  /** What its form says for it, whatever its rows say: 1 is the usual, and `CERTAIN` is a signature. */
  trust: number;
  /** What the user should know even if it is right. */
  doubt?: string;
  /** It is in pages already, and is not dealt. */
  keepsOrder?: boolean;
}

export const CERTAIN = Infinity;

/** Null if the text is plainly not of its kind. */
export type Reader = (text: string, fileName: string) => Offer | null;

/** A workbook's sheet, a document's table or its text, or the whole of a plain file. */
export interface Sheet extends Omit<Offer, 'trust'> {
  name: string;
  layout: Layout;
  /** From 0 to 1: how much of it reads as questions and answers. */
  evidence: number;
  /** It is read unless the user chooses otherwise. */
  isChosen: boolean;
}

/** A file as cells, before anything is made of them. */
export interface Book {
  description: string;
  sheets: Sheet[];
  /** Set for text that is not Unicode, whose code page had to be guessed. */
  encoding?: { id: string; doubt: string | null } | undefined;
}

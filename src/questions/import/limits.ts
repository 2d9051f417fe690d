import { MOST_QUESTIONS } from '../question';
import { unguardCell } from '../write';
import { ImportError, type Row } from './model';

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

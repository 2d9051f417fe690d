import { MOST_QUESTIONS } from '../question';
import { ImportError } from './model';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 10 * MEGABYTE;
const LARGEST_UNPACKED = 50 * MEGABYTE;
const MOST_COLUMNS = 256;
/** How far down the headings may be, not counting empty rows. */
export const HEADING_ROWS = 30;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) {
    throw new ImportError(
      'The file is too large: the limit is 10 MB. Split it into smaller files.',
    );
  }
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > LARGEST_UNPACKED) {
    throw new ImportError('The spreadsheet is too large: the limit is 50 MB unpacked.');
  }
}

export function checkQuestionCount(count: number): void {
  if (count > MOST_QUESTIONS) {
    throw new ImportError('The file has too many questions: the limit is 50,000. Split it up.');
  }
}

export function checkColumnCount(count: number): void {
  if (count > MOST_COLUMNS) {
    throw new ImportError(`The file has too many columns: the limit is ${MOST_COLUMNS}.`);
  }
}

import { withoutAccents } from '../common/text';
import type { ListedFile } from './question';

const LONGEST_STEM = 8;
export const LONGEST_FILE_NAME = LONGEST_STEM + '.DAT'.length;

/** A full stop may also be part of a name, as in "Mr. Smith" and "Unit 2.1". */
const ENDING = /\.([a-z][a-z\d]{0,3})?$/i;

/** Any name as the machines would have it: up to eight capitals, then .DAT. Null if none is left. */
export function datName(name: string): string | null {
  const stem = withoutAccents(name.trim().replace(ENDING, ''))
    .toUpperCase()
    .replace(/[^A-Z0-9_-]/g, '')
    .slice(0, LONGEST_STEM);
  return stem === '' ? null : `${stem}.DAT`;
}

/** A .DAT name like `wanted`, numbered if need be, that is not among `taken`. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const stem = (datName(wanted) ?? 'MINE.DAT').replace('.DAT', '');
  for (let copy = 1; ; copy++) {
    const number = copy === 1 ? '' : String(copy);
    const name = `${stem.slice(0, LONGEST_STEM - number.length)}${number}.DAT`;
    if (!taken.includes(name)) return name;
  }
}

/** The file that a typed name means, with or without its ending. */
export function fileNamed(typed: string, files: readonly ListedFile[]): ListedFile | undefined {
  const wanted = typed.trim().toUpperCase();
  return files.find(({ name }) => name === wanted || name === `${wanted}.DAT`);
}

import { plain, withoutAccents } from '../common/text';
import type { Question } from './question';

const BEYOND_THE_FONTS = /[^ -~\xa0-\xff€π√←→↑↓◀▶▲▼◇□●○✓]/gu;

export function missingCharacter({ text, answer }: Question): string | undefined {
  return missingFrom(text + answer);
}

/** The first character that the machines cannot show, even without its accent. */
export function missingFrom(text: string): string | undefined {
  return plain(text)
    .match(BEYOND_THE_FONTS)
    ?.find((character) => !/^[ -~]+$/.test(withoutAccents(character)));
}

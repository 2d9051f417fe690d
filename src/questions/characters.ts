import { plain, withoutAccents } from '../common/text';
import type { Question } from './question';

const BEYOND_THE_FONTS = /[^ -~\xa0-\xff€π√←→↑↓◀▶▲▼◇□●○✓]/gu;

/** The first character of a question that the machines cannot show, even without its accent. */
export function missingCharacter({ text, answer }: Question): string | undefined {
  return plain(text + answer)
    .match(BEYOND_THE_FONTS)
    ?.find((character) => !/^[ -~]+$/.test(withoutAccents(character)));
}

/*
 * The judge reads a text in each way that a fair host might: with and without its brackets or its
 * article, its numbers as figures, its plurals as singulars. An answer is right if one of its
 * readings spells the same as one of the question's, or is one forgivable slip from it. What takes
 * a word list to know is asked of a `Lexicon`, which is fetched late and may be missing.
 */

import type { Question } from '../question';
import { acceptedForms } from './forms';
import type { Lexicon } from './lexicon';
import { withoutExtras } from './phrases';
import { canCompare, hasMendedSlip, readingsOf, type Reading } from './readings';
import { isSlip } from './slips';

export type Finding = 'right' | 'slip' | 'wrong';

export function rightReadings({ answer, alternatives }: Question, lexicon?: Lexicon): Reading[] {
  return [answer, ...alternatives]
    .flatMap(acceptedForms)
    .flatMap((form) => readingsOf(form, lexicon));
}

function typedReadings(typed: string, lexicon?: Lexicon): Reading[] {
  return [...new Set([typed, withoutExtras(typed)])].flatMap((text) => readingsOf(text, lexicon));
}

export function compare(
  typed: readonly Reading[],
  right: readonly Reading[],
  lexicon?: Lexicon,
): Finding {
  let finding: Finding = 'wrong';
  for (const one of typed)
    for (const other of right) {
      if (one.initial !== other.initial || !canCompare(one, other)) continue;
      const isSame = one.spelling === other.spelling;
      const isMended = hasMendedSlip(one) || hasMendedSlip(other);
      if (isSame && !isMended) return 'right';
      if (isMended ? isSame : isSlip(one, other, lexicon)) finding = 'slip';
    }
  return finding;
}

function plainSpelling(text: string): string | undefined {
  return readingsOf(text)[0]?.spelling;
}

/** A judge of answers to one question. */
export function judgeOf(question: Question, lexicon?: Lexicon): (typed: string) => Finding {
  const right = rightReadings(question, lexicon);
  // What the setter offers as a wrong choice is wrong, however near it comes.
  const wrong = new Set(question.wrong?.map(plainSpelling));
  if (wrong.size > 0)
    for (const form of [question.answer, ...question.alternatives])
      wrong.delete(plainSpelling(form));
  return (typed) =>
    wrong.has(plainSpelling(typed))
      ? 'wrong'
      : compare(typedReadings(typed, lexicon), right, lexicon);
}

/** What a program is given. It imports only this type, so that its first frame is without the judge. */
export interface Judge {
  of(question: Question): (typed: string) => Finding;
  hasLexicon: boolean;
}

export function judgeWith(lexicon?: Lexicon): Judge {
  return { of: (question) => judgeOf(question, lexicon), hasLexicon: lexicon !== undefined };
}

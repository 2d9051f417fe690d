/*
 * Which answers are too alike to stand in one list. Seeds depend on this, so it must never change.
 * What a person types is for questions/judge, which may; this stands in only if that is not fetched.
 */

import { folded, plain } from '../../common/text';
import type { Question } from '../../questions/question';

const SHORTEST_FORGIVEN = 6;

/** Punctuation that changes a number's meaning becomes a symbol, and so outlives the rest. */
const NUMBER_MARKS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\d),(?=\d{3}(?!\d))/g, ''],
  [/(?<=\d),(?=\d)|(?<!\p{L})\.(?=\d)/gu, '⋅'],
  [/(?<!\d)⋅/g, '0⋅'],
  [/(?<=\d) +(?=\d+ *[/⁄] *\d)/g, '+'],
  [/(?<=\d) *[/⁄] *(?=\d)/g, '÷'],
  [/(?<=\d) *: *(?=\d)/g, '∶'],
  [/(?<!\p{L} *)- *(?=\d)/gu, '−'],
];

/** Everything but letters, digits and symbols such as those of C#, C++ and 50%. */
const IGNORED = /[^\p{L}\p{M}\p{N}\p{Sm}\p{Sc}#%*^♭♯]/gu;

/** The stars of M*A*S*H are punctuation; those of A* and 2*3 are not. */
const STAR_IN_A_WORD = /(?<=\p{L})\*(?=\p{L})/gu;

/** The text reduced to what counts, with and without its leading article. */
function reducedForms(text: string): string[] {
  const normal = plain(text)
    .replace(/[²³]/g, '^$&')
    .replace(/[¼½¾]/g, ' $&')
    .replaceAll('´', "'")
    .normalize('NFKC');
  const words = folded(normal).replace(/ +/g, ' ').trim();
  const spelled = words.replaceAll('&', ' and ').replace(/^["'(\s]+/, '');
  const forms = [spelled, spelled.replace(/^(the|an?) /, '')]
    .map((form) => NUMBER_MARKS.reduce((result, [from, to]) => result.replace(from, to), form))
    .map((form) => form.replace(STAR_IN_A_WORD, '').replace(IGNORED, ''))
    .filter((form) => form !== '');
  return forms.length > 0 ? forms : [words.replaceAll(' ', '')].filter((form) => form !== '');
}

/** One letter wrong, missing, extra or swapped with its neighbour. Digits and symbols never slip. */
function isOneSlip(typed: string, right: string): boolean {
  const nonLetters = (text: string): string => text.replace(/\p{L}/gu, '');
  if (right.length - nonLetters(right).length < SHORTEST_FORGIVEN) return false;
  if (nonLetters(typed) !== nonLetters(right)) return false;
  let same = 0;
  while (same < right.length && typed[same] === right[same]) same++;
  const [rest, wanted] = [typed.slice(same), right.slice(same)];
  return (
    rest.slice(1) === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    rest === wanted.slice(1) ||
    rest === wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2)
  );
}

export function looksLike(typed: string, question: Question, withinASlip = false): boolean {
  const rightForms = [question.answer, ...question.alternatives].flatMap(reducedForms);
  return reducedForms(typed).some((form) =>
    rightForms.some((right) => form === right || (withinASlip && isOneSlip(form, right))),
  );
}

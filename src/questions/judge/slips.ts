import { withoutArticle } from './articles';
import type { Lexicon } from './lexicon';
import { isNumeral, NUMBER_WORDS } from './numbers';
import type { Reading } from './readings';

const SHORTEST_FORGIVEN = 6;
/** The C of vitamin C cannot slip. */
const SHORTEST_WORD = 3;

/** In chemistry each ending makes another substance, and no word list has them all. */
const CHEMICALS = [
  /^(.*(?:sul(?:f|ph)|nitr|chlor|phosph|carbon|brom|iod|fluor|arsen|selen|tellur|mangan|chrom|silic|cyan))(ate|ite|ide|ine)s?$/,
  /^(.*(?:meth|eth|prop|but|pent|hex|hept|oct|non|dec|alk))([aey]ne|[ae]n[ao]l|anone|ylene|yl)s?$/,
  /^(.{3,})([ao]se)s?$/,
];

function isAnotherSubstance(typed: string, right: string): boolean {
  return CHEMICALS.some((pattern) => {
    const [one, other] = [pattern.exec(typed), pattern.exec(right)];
    return one && other && one[2] !== other[2];
  });
}

/** The wrong letter doubled, as in "carribean", or the h in the wrong place, as in "ghandi". */
function isMisplaced(typed: string, right: string): boolean {
  const isSameWithout = (pattern: RegExp): boolean =>
    typed.replace(pattern, '') === right.replace(pattern, '');
  return typed.length === right.length && [/(?<=(\p{L}))\1/gu, /h/g].some(isSameWithout);
}

/** Where one letter is wrong, missing, extra or out of place, if that is all. */
function placeOfSlip(typed: string, right: string): number | undefined {
  let same = 0;
  while (same < right.length && typed[same] === right[same]) same++;
  const [rest, wanted] = [typed.slice(same), right.slice(same)];
  const isOne =
    rest.slice(1) === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    rest === wanted.slice(1) ||
    rest === wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  return isOne || isMisplaced(typed, right) ? same : undefined;
}

/** "Fourty" is a slip for 40, which has no letters to compare it with. */
export function withNumbersMended(words: readonly string[], lexicon?: Lexicon): string[] {
  return words.map((word) => {
    const near = NUMBER_WORDS.filter(
      (number) =>
        word.startsWith(number.charAt(0)) &&
        Math.max(word.length, number.length) >= SHORTEST_FORGIVEN &&
        placeOfSlip(word, number) !== undefined,
    );
    const [meant, another] =
      near.length > 1 ? near.filter((number) => number.at(-1) === word.at(-1)) : near;
    return meant && !another && lexicon?.isWord(word) === false ? meant : word;
  });
}

function wordAt({ words }: Reading, place: number): string {
  let end = 0;
  return words.find((word) => (end += word.length) > place) ?? words.at(-1) ?? '';
}

function nonLetters({ spelling }: Reading): string {
  return spelling.replace(/\p{L}/gu, '');
}

/** Whether two readings with one initial are a forgivable slip apart. With no lexicon, any word may be one. */
export function isSlip(typed: Reading, right: Reading, lexicon?: Lexicon): boolean {
  if (right.isExact || typed.isExact) return false;
  if (Math.abs(typed.spelling.length - right.spelling.length) > 1) return false;
  const place = placeOfSlip(typed.spelling, right.spelling);
  if (place === undefined || nonLetters(typed) !== nonLetters(right)) return false;
  if (right.spelling.length - nonLetters(right).length < SHORTEST_FORGIVEN) return false;
  // An article would hide the initial, and add to the length.
  if (withoutArticle(right.words).length < right.words.length) return false;
  const strays = typed.words.filter((word) => !right.words.includes(word));
  const meant =
    typed.words.length === right.words.length
      ? (right.words.find((word, index) => word !== typed.words[index]) ?? '')
      : wordAt(right, place);
  if (meant.length < SHORTEST_WORD || isNumeral(meant)) return false;
  // In Spanish and Italian a last o or a tells a brother from a sister.
  const isOtherGender = (word: string): boolean =>
    /[ao]$/.test(word) &&
    /[ao]$/.test(meant) &&
    word.slice(0, -1) === meant.slice(0, -1) &&
    !lexicon?.isWord(meant);
  return strays.some(
    (word) =>
      word.length > 1 &&
      !lexicon?.isWord(word) &&
      !isAnotherSubstance(word, meant) &&
      !isOtherGender(word),
  );
}

import { LONGEST_ANSWER } from '../question';
import { withoutArticle, withoutForeignArticle } from './articles';
import { asDateOrTime } from './dates';
import type { Lexicon } from './lexicon';
import {
  asFraction,
  fractionsValued,
  inFigures,
  percentageValued,
  powerValued,
  runTogether,
  withoutNumerals,
  withoutOrdinals,
} from './numbers';
import { abbreviated, unordered, withoutAnd, withoutPadding, withoutTitle } from './phrases';
import { singularsOf } from './plurals';
import { withNumbersMended } from './slips';
import { withoutUnit, withUnitSymbol } from './units';
import { shortened, wordsOf } from './words';

/**
 * What a reading has left out, as bits. Only one side may take each liberty: 5 is 5 cm, but 5 km is
 * not; 0.75 is 3/4, but 6/8 is not; "chien" is "le chien", but "la chien" is not.
 */
const LIBERTIES = { article: 1, unit: 2, fraction: 4, power: 8, title: 16, list: 32, slip: 64 };

export interface Reading {
  words: readonly string[];
  /** The words without their spaces. */
  spelling: string;
  initial: number;
  liberties: number;
  /** No slip is forgiven in it. */
  isExact: boolean;
}

type Step = (words: readonly string[], lexicon?: Lexicon) => string[][];

const only =
  (change: (words: readonly string[]) => string[]): Step =>
  (words) => [change(words)];

/** Each word in turn as a singular, and then all at once. */
const singulars: Step = (words, lexicon) => {
  const found = words.map((word) => singularsOf(word, lexicon));
  return [
    ...found.flatMap((each, index) => each.map((singular) => words.with(index, singular))),
    words.map((word, index) => found[index]?.[0] ?? word),
  ];
};

const spellings: Step = (words, lexicon) =>
  lexicon ? [words.map(lexicon.american), words.map(lexicon.british)] : [];

/** Each adds to the readings that those before it have made. */
const STEPS: readonly (readonly [Step, number?])[] = [
  [only(withoutPadding)],
  [(words, lexicon) => [withNumbersMended(words, lexicon)], LIBERTIES.slip],
  [only(asFraction)],
  [only(inFigures)],
  [only(withoutArticle)],
  [only(shortened)],
  // Again, for what shortening has made, such as £1.20 of "one pound twenty".
  [only(inFigures)],
  [only(withoutTitle), LIBERTIES.title],
  [only(abbreviated)],
  [only(withoutNumerals)],
  [only(asDateOrTime)],
  [only(withoutOrdinals)],
  [only(runTogether)],
  [only(withoutUnit), LIBERTIES.unit],
  [only(withUnitSymbol)],
  [only(fractionsValued), LIBERTIES.fraction],
  [only(percentageValued)],
  [only(powerValued), LIBERTIES.power],
  [singulars],
  [spellings],
  [only(withoutAnd)],
];

/** No answer that a person would set has as many, and judging must be quick whatever is set. */
const MOST_READINGS = 64;

/** What is far too long to be typed is not worth reading. */
export function isTooLong(text: string): boolean {
  return text.length > 4 * LONGEST_ANSWER;
}

function reading(words: readonly string[], liberties: number, isExact: boolean): Reading {
  // Two numbers side by side stay two.
  const spelling = words.join(' ').replace(/(?<!\d) | (?!\d)/g, '');
  return { words, spelling, initial: spelling.charCodeAt(0), liberties, isExact };
}

/** An umlaut may be typed as an e, James's as James', 1914-1918 as 1914-18, and a comma may part two numbers. */
function waysToWrite(text: string): Set<string> {
  const umlauts = text.normalize('NFD').replace(/(?<=[aou])\u0308/gi, 'e');
  return new Set([
    text,
    umlauts,
    text.replace(/s['’]s\b/gi, 's'),
    text.replace(/, the$/i, ''),
    text.replace(/^(1\d|20)(\d\d) ?[-–] ?(\d\d)$/, '$1$2-$1$3'),
    text.replace(/(?<=\d),(?=\d)(?!\d{3}\b)/g, ', '),
  ]);
}

export function readingsOf(text: string, lexicon?: Lexicon): Reading[] {
  if (isTooLong(text)) return [reading([text], 0, true)];
  const found = new Map<string, Reading>();
  const add = (words: readonly string[], liberties: number, isExact: boolean): void => {
    const key = words.join(' ');
    if (key !== '' && !found.has(key) && found.size < MOST_READINGS)
      found.set(key, reading(words, liberties, isExact));
  };
  const noun = withoutForeignArticle(text, lexicon);
  // Nothing here knows whether a slip in another language has made another word.
  const isForeign = noun !== text;
  for (const each of waysToWrite(text)) add(wordsOf(each), 0, isForeign);
  if (isForeign) for (const each of waysToWrite(noun)) add(wordsOf(each), LIBERTIES.article, true);
  for (const [step, liberty = 0] of STEPS)
    for (const { words, liberties } of [...found.values()])
      for (const changed of step(words, lexicon)) add(changed, liberties | liberty, isForeign);
  for (const { words, liberties } of [...found.values()]) {
    if (words.indexOf('and') > 0) add(unordered(words), liberties, true);
    else if (text.includes(',')) add(unordered(words), liberties | LIBERTIES.list, true);
  }
  return [...found.values()];
}

export function canCompare(one: Reading, other: Reading): boolean {
  return (one.liberties & other.liberties) === 0;
}

export function hasMendedSlip({ liberties }: Reading): boolean {
  return (liberties & LIBERTIES.slip) !== 0;
}

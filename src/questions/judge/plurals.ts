import type { Lexicon } from './lexicon';

/** They look like plurals, but mean something else without the ending. */
const NOT_PLURALS = new Set(
  `adams amen ares arms athens bellows burns customs dickens draughts economics edwards glasses goods
  hades holmes keats laos leeds lens mars means measles mechanics news omen paris phillips physics
  politics ramen richards roberts species stevens thames wales williams yemen`.split(/\s+/),
);

const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}[^s])s$/u, ''],
  [/(?<=\p{L}(?:[sxzo]|[cs]h))es$/u, ''],
  [/(?<=\p{L}[^aeiou])ies$/u, 'y'],
];

/** The words of which this could be the plural: "axes" gives both axe and axis. */
export function singularsOf(word: string, lexicon?: Lexicon): string[] {
  if (NOT_PLURALS.has(word)) return [];
  const regular = ENDINGS.map(([from, to]) => word.replace(from, to));
  // Tennis is a word and "tenni" is not, so the one is no plural of the other.
  const isPlausible = (singular: string): boolean =>
    !lexicon?.isWord(word) || lexicon.isWord(singular);
  return [...(lexicon?.oddSingularsOf(word) ?? []), ...regular.filter(isPlausible)].filter(
    (singular) => singular !== word,
  );
}

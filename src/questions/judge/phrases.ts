import { rewritten } from './rewriting';

/** "Is it Venus?" */
export function withoutPadding(words: readonly string[]): string[] {
  return rewritten(words, [
    [
      /^(?:(?:i think|maybe|probably|um+|erm?|its|it is|is it|(?:the )?answer is|wh(?:at|o) is) )+/g,
      () => '',
    ],
    [/(?<=\S) (?:i think|i guess|maybe|probably|innit)$/g, () => ''],
  ]);
}

/** The Sir of Sir Francis Drake, and the River of River Severn. */
export function withoutTitle(words: readonly string[]): string[] {
  return rewritten(words, [
    [/^(?:sir|dame|mt|river|planet) (?=\p{L}{3})| (?:ocean|river|desert|mountains)$/gu, () => ''],
    [/^(?:king|queen|pope|emperor|tsar) (?=\p{L}+ (?:the )?(?:[ivx]+|\d+(?:th)?)$)/gu, () => ''],
  ]);
}

/** The Queen of Queen Victoria, and the x of x = 7: fine to add, but only King Kong is King Kong. */
export function withoutExtras(typed: string): string {
  return typed.replace(
    /^(?:king|queen|president|emperor|pope|captain|lake) (?=\p{L}{3})|^[a-z] ?= ?(?=[\d-])/iu,
    '',
  );
}

/** Things joined by "and" may come in any order. */
export function unordered(words: readonly string[]): string[] {
  const items = words.filter((word) => word !== 'and');
  const isList = items.length > 1 && items.every((word) => /^[\p{L}\d⋅]+$/u.test(word));
  return isList ? [...items.sort(), 'and'] : [...words];
}

/** Nobody need type the "and" of a list. */
export function withoutAnd(words: readonly string[]): string[] {
  return words.length > 2 ? words.filter((word) => word !== 'and') : [...words];
}

/** Initials count only for these: a cell of the Gold Run shows its phrase's. */
const INITIALS = new Map(
  Object.entries({
    'united kingdom': 'uk',
    'united states': 'usa',
    'united states of america': 'usa',
    us: 'usa',
    'united nations': 'un',
    'european union': 'eu',
    'united arab emirates': 'uae',
    'soviet union': 'ussr',
    'new zealand': 'nz',
    'new york city': 'nyc',
    'national health service': 'nhs',
    'prime minister': 'pm',
    'member of parliament': 'mp',
    television: 'tv',
  }),
);

export function abbreviated(words: readonly string[]): string[] {
  return (INITIALS.get(words.join(' ')) ?? words.join(' ')).split(' ');
}

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { fnv1a } from './hash';
import { itemAt } from './lists';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Links depend on this sequence: the same seed must draw the same numbers in every release. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(fnv1a(seed));
  // The first outputs of neighbouring seeds are alike.
  for (let skipped = 0; skipped < 16; skipped++) generator.next();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return itemAt(items, random(items.length));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/common/random';
import {
  evaluate,
  formatPuzzle,
  isSolution,
  parsePuzzle,
} from '../../../src/games/arithmomania/puzzle';
import { generatePuzzle, solve } from '../../../src/games/arithmomania/solver';
import {
  forAll,
  FRACTION_PUZZLE,
  FRACTION_SOLUTION,
  IMPOSSIBLE_PUZZLE,
  TWO_WAY_PUZZLE,
  TWO_WAY_SOLUTIONS,
} from '../../support/play';
import { AUTHORS_PUZZLE, AUTHORS_SOLUTION } from '../../support/situations';

const OPERATIONS = {
  a: (x, y) => x + y,
  s: (x, y) => x - y,
  m: (x, y) => x * y,
  d: (x, y) => x / y,
};
const SUMS = [0, 1, 2, 3, 4, 5];

/** Both steps of one sum, in floating point. */
function workOut({ signs }, table, sum) {
  const [first, stride] = sum < 3 ? [3 * sum, 1] : [sum - 3, 3];
  const half = OPERATIONS[signs[2 * sum]](table[first], table[first + stride]);
  return [half, OPERATIONS[signs[2 * sum + 1]](half, table[first + 2 * stride])];
}

function tryEveryFilling(puzzle) {
  const table = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const fits = (sum) => Math.abs(workOut(puzzle, table, sum)[1] - puzzle.results[sum]) < 1e-9;
  const found = [];
  let tried = 0;
  (function permute(from) {
    if (from === 9) {
      tried++;
      if (SUMS.every(fits)) found.push([...table]);
    }
    for (let other = from; other < 9; other++) {
      [table[from], table[other]] = [table[other], table[from]];
      permute(from + 1);
      [table[from], table[other]] = [table[other], table[from]];
    }
  })(0);
  expect(tried).toBe(362_880);
  return found.sort();
}

it.each([
  [[3, 1, 5], 'sm', 10],
  [[2, 4, 3], 'ad', 2],
  [[1, 9, 8], 'sm', -64],
  [[9, 8, 7], 'mm', 504],
  [[7, 3, 9], 'dm', 21],
  [[7, 2, 1], 'da', null],
  [[8, 4, 2], 'dd', 1],
])('rule 2: %j with the signs %s is %s, left to right and unrounded', (digits, signs, result) => {
  expect(evaluate(digits, signs[0], signs[1])).toBe(result);
});

it('rule 2: a table that repeats a number is no solution, though its sums hold', () => {
  expect(isSolution(parsePuzzle('aaaaaaaaaaaa,15,15,15,15,15,15'), Array(9).fill(5))).toBe(false);
});

it.each([
  ["the author's puzzle", AUTHORS_PUZZLE, [AUTHORS_SOLUTION]],
  ['a table that needs fractions', FRACTION_PUZZLE, [FRACTION_SOLUTION]],
  ['a table with two solutions', TWO_WAY_PUZZLE, TWO_WAY_SOLUTIONS],
  ['a table with none', IMPOSSIBLE_PUZZLE, []],
])('the solver agrees with all 9! fillings on %s', (_, text, solutions) => {
  expect(tryEveryFilling(parsePuzzle(text))).toEqual(solutions);
  expect(solve(parsePuzzle(text)).sort()).toEqual(solutions);
});

it.each([...'abcdef'])(
  'rule 2: the puzzle of seed %s has one solution in all 9! fillings',
  (seed) => {
    expect(tryEveryFilling(generatePuzzle(seededRandom(seed)))).toHaveLength(1);
  },
);

it('rules 1 and 2: a generated puzzle has twelve signs of three kinds or more, and whole steps', () => {
  forAll(
    fc.string(),
    (seed) => {
      const puzzle = generatePuzzle(seededRandom(seed));
      const solutions = solve(puzzle);
      expect(solutions).toHaveLength(1);
      expect(puzzle.signs.join('')).toMatch(/^[asmd]{12}$/);
      expect(new Set(puzzle.signs).size).toBeGreaterThanOrEqual(3);
      const steps = SUMS.flatMap((sum) => workOut(puzzle, solutions[0], sum));
      expect(steps.filter((step) => !Number.isInteger(step) || step < -64 || step > 504)).toEqual(
        [],
      );
      expect(parsePuzzle(formatPuzzle(puzzle))).toEqual(puzzle);
    },
    300,
  );
});

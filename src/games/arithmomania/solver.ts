import {
  DIGITS,
  digitsOn,
  evaluate,
  isSolution,
  LINES,
  SIGNS,
  signsOf,
  type Position,
  type Puzzle,
  type Sign,
  type Triple,
} from './puzzle';
import { pick, shuffled, type Random } from '../../common/random';

const FEWEST_DIFFERENT_SIGNS = 3;

interface Sum {
  signs: [Sign, Sign];
  result: number;
}

/** The sums over three digits that are whole at every step. */
function wholeSums(digits: Triple): Sum[] {
  const firstSigns = SIGNS.filter((sign) => sign !== 'd' || digits[0] % digits[1] === 0);
  return firstSigns.flatMap((first) =>
    SIGNS.flatMap((second): Sum[] => {
      const result = evaluate(digits, first, second);
      return result === null ? [] : [{ signs: [first, second], result }];
    }),
  );
}

export function generatePuzzle(random: Random): Puzzle {
  for (;;) {
    const position = shuffled(DIGITS, random);
    const sums = LINES.map((cells) => pick(wholeSums(digitsOn(position, cells)), random));
    const puzzle = {
      signs: sums.flatMap(({ signs }) => signs),
      results: sums.map(({ result }) => result),
    };
    const isVaried = new Set(puzzle.signs).size >= FEWEST_DIFFERENT_SIGNS;
    if (isVaried && solve(puzzle).length === 1) return puzzle;
  }
}

const TRIPLES: readonly Triple[] = DIGITS.flatMap((a) =>
  DIGITS.flatMap((b) => DIGITS.map((c): Triple => [a, b, c])),
).filter((triple) => new Set(triple).size === 3);

const triplesBySigns = new Map<string, Map<number | null, Triple[]>>();

function triplesByResult(first: Sign, second: Sign): Map<number | null, Triple[]> {
  let index = triplesBySigns.get(first + second);
  if (!index) {
    index = new Map();
    for (const triple of TRIPLES) {
      const result = evaluate(triple, first, second);
      index.set(result, [...(index.get(result) ?? []), triple]);
    }
    triplesBySigns.set(first + second, index);
  }
  return index;
}

/** Every way to fill one line, looked at alone. */
export function fillingsOf(puzzle: Puzzle, line: number): readonly Triple[] {
  return triplesByResult(...signsOf(puzzle, line)).get(puzzle.results[line] ?? NaN) ?? [];
}

/** Every solution, those that pass through a fraction included. */
export function solve(puzzle: Puzzle): Position[] {
  let positions: Position[] = [[]];
  for (const row of [0, 1, 2]) {
    const fillings = fillingsOf(puzzle, row);
    positions = positions.flatMap((above) =>
      fillings
        .filter((triple) => triple.every((digit) => !above.includes(digit)))
        .map((triple) => [...above, ...triple]),
    );
  }
  return positions.filter((position) => isSolution(puzzle, position));
}

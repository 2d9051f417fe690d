import { itemAt } from '../../common/lists';

/** Add, subtract, multiply and divide, as a link spells them. */
export const SIGNS = ['a', 's', 'm', 'd'] as const;
export type Sign = (typeof SIGNS)[number];

export const CELLS = 9;
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export type Triple = readonly [number, number, number];

/** The cells of each sum: three rows, then three columns. */
export const LINES: readonly Triple[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
];

export interface Puzzle {
  /** Two for each of LINES. */
  signs: readonly Sign[];
  results: readonly number[];
}

/** Nine cells, row by row; 0 is a gap. */
export type Position = readonly number[];

export type Fraction = readonly [numerator: number, denominator: number];

function apply([numerator, denominator]: Fraction, sign: Sign, digit: number): Fraction {
  switch (sign) {
    case 'a':
      return [numerator + digit * denominator, denominator];
    case 's':
      return [numerator - digit * denominator, denominator];
    case 'm':
      return [numerator * digit, denominator];
    case 'd':
      return [numerator, denominator * digit];
  }
}

/** Works left to right, exactly. Null when the result is not a whole number. */
export function evaluate([a, b, c]: Triple, first: Sign, second: Sign): number | null {
  const [numerator, denominator] = apply(apply([a, 1], first, b), second, c);
  return numerator % denominator === 0 ? numerator / denominator : null;
}

export function signsOf({ signs }: Puzzle, line: number): [Sign, Sign] {
  return [itemAt(signs, 2 * line), itemAt(signs, 2 * line + 1)];
}

export function digitsOn(position: Position, [a, b, c]: Triple): Triple {
  return [itemAt(position, a), itemAt(position, b), itemAt(position, c)];
}

/** What a full line comes to after its first sign and after its second. Null while it has a gap. */
export function workingOf(
  puzzle: Puzzle,
  position: Position,
  line: number,
): [Fraction, Fraction] | null {
  const digits = digitsOn(position, itemAt(LINES, line));
  if (digits.includes(0)) return null;
  const [first, second] = signsOf(puzzle, line);
  const halfway = apply([digits[0], 1], first, digits[1]);
  return [halfway, apply(halfway, second, digits[2])];
}

/** Whether a line's sum is true. Null while it has a gap. */
export function verdictOf(puzzle: Puzzle, position: Position, line: number): boolean | null {
  const total = workingOf(puzzle, position, line)?.[1];
  return total ? total[0] === total[1] * itemAt(puzzle.results, line) : null;
}

/** A cell's row and its column. */
export function linesThrough(cell: number): number[] {
  return [Math.floor(cell / 3), 3 + (cell % 3)];
}

export function isSolution(puzzle: Puzzle, position: Position): boolean {
  return (
    DIGITS.every((digit) => position.includes(digit)) &&
    LINES.every(
      (cells, line) =>
        evaluate(digitsOn(position, cells), ...signsOf(puzzle, line)) === puzzle.results[line],
    )
  );
}

export function formatPuzzle({ signs, results }: Puzzle): string {
  return [signs.join(''), ...results].join(',');
}

export function parsePuzzle(text: string): Puzzle | null {
  const match = /^([asmd]{12})((?:,-?\d{1,6}){6})$/.exec(text.replace(/\s/g, '').toLowerCase());
  if (!match) return null;
  const [, signs = '', results = ''] = match;
  return {
    signs: signs.split('') as Sign[],
    results: results.slice(1).split(',').map(Number),
  };
}

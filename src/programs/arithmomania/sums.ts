import { itemAt } from '../../common/lists';
import { capitalised } from '../../common/text';
import {
  digitsOn,
  LINES,
  linesThrough,
  signsOf,
  verdictOf,
  workingOf,
  type Fraction,
  type Position,
  type Puzzle,
  type Sign,
} from '../../games/arithmomania/puzzle';

export const SIGN_SYMBOLS: Readonly<Record<Sign, string>> = { a: '+', s: '-', m: '×', d: '÷' };

export function lineName(line: number): string {
  return `${line < 3 ? 'row' : 'column'} ${(line % 3) + 1}`;
}

export function cellName(cell: number): string {
  return `row ${Math.floor(cell / 3) + 1} column ${(cell % 3) + 1}`;
}

export function listed(digits: readonly number[], joint: 'and' | 'or'): string {
  return digits.join(', ').replace(/, (\d)$/, ` ${joint} $1`);
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonFactor(b, a % b);
}

export function fractionText([numerator, denominator]: Fraction): string {
  const factor = commonFactor(numerator, denominator);
  return `${numerator / factor}${factor === denominator ? '' : `/${denominator / factor}`}`;
}

/** A full line worked in two steps, such as 3-1=2 and 2×5=10. None while it has a gap. */
export function workedSteps(puzzle: Puzzle, position: Position, line: number): string[] {
  const [halfway, total] = workingOf(puzzle, position, line)?.map(fractionText) ?? [];
  if (!halfway || !total) return [];
  const [a, b, c] = digitsOn(position, itemAt(LINES, line));
  const [first, second] = signsOf(puzzle, line);
  return [
    `${a}${SIGN_SYMBOLS[first]}${b}=${halfway}`,
    `${halfway}${SIGN_SYMBOLS[second]}${c}=${total}`,
  ];
}

/** How a false line misses its result. */
export function missText(puzzle: Puzzle, position: Position, line: number): string {
  return `${workedSteps(puzzle, position, line).join(', ')}, not ${itemAt(puzzle.results, line)}.`;
}

/** What to say of the lines that a number has just filled, if it has filled any. */
export function verdictText(puzzle: Puzzle, position: Position, cell: number): string {
  const that = (are: boolean): number[] =>
    linesThrough(cell).filter((line) => verdictOf(puzzle, position, line) === are);
  const [miss] = that(false);
  const lines = that(miss === undefined);
  if (lines.length === 0) return '';
  const subject = `${capitalised(lines.map(lineName).join(' and '))} ${lines.length > 1 ? 'are' : 'is'}`;
  if (miss === undefined) return `${subject} true.`;
  return lines.length > 1
    ? `${subject} false.`
    : `${subject} false: ${missText(puzzle, position, miss)}`;
}

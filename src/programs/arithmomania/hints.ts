import { itemAt } from '../../common/lists';
import { capitalised } from '../../common/text';
import type { Game } from '../../games/arithmomania/game';
import { lessonFor, type Clue, type Move } from '../../games/arithmomania/lesson';
import { DIGITS, LINES, type Puzzle } from '../../games/arithmomania/puzzle';

const MOST_LISTED = 5;
const PLACES_ACROSS = ['left', 'middle', 'right'];
const PLACES_DOWN = ['top', 'middle', 'bottom'];

export interface Hint {
  text: string;
  /** The sum and the cell that it is about. */
  line: number | null;
  cell: number | null;
}

function lineName(line: number): string {
  return `${line < 3 ? 'row' : 'column'} ${(line % 3) + 1}`;
}

export function cellName(cell: number): string {
  return `row ${Math.floor(cell / 3) + 1} column ${(cell % 3) + 1}`;
}

function gapName(line: number, cell: number): string {
  const place = itemAt(LINES, line).indexOf(cell);
  return `${itemAt(line < 3 ? PLACES_ACROSS : PLACES_DOWN, place)} gap`;
}

function listed(digits: readonly number[], joint: 'and' | 'or'): string {
  return digits.join(', ').replace(/, (\d)$/, ` ${joint} $1`);
}

function optionsText(digits: readonly number[]): string {
  if (digits.length <= MOST_LISTED) return `must be ${listed(digits, 'or')}`;
  const others = DIGITS.filter((digit) => !digits.includes(digit));
  return `cannot be ${listed(others, 'or')}`;
}

function clueText(clue: Clue, { results }: Puzzle): string {
  switch (clue.kind) {
    case 'sets': {
      const sets = clue.sets.map((set) => listed(set, 'and')).join(', or ');
      return `${lineName(clue.line)} can only be ${sets}, in some order.`;
    }
    case 'needs':
      return `${lineName(clue.line)} must use ${listed(clue.digits, 'and')}, so no other ${clue.line < 3 ? 'row' : 'column'} can.`;
    case 'options':
      return `for ${lineName(clue.line)} to work, its ${gapName(clue.line, clue.cell)} ${optionsText(clue.digits)}.`;
    case 'trial':
      return `trying ${clue.digit} in ${cellName(clue.cell)} leads to a dead end.`;
    case 'sum':
      return `work out ${lineName(clue.line)}: only one number can go in its ${gapName(clue.line, clue.cell)}.`;
    case 'onlyNumber':
      return `only one number is left for ${cellName(clue.cell)}.`;
    case 'onlyGap':
      return `only one gap is left for the ${clue.digit}.`;
    case 'wrongSum':
      return `${lineName(clue.line)} does not come to ${itemAt(results, clue.line)}.`;
    case 'deadEnd':
      return `the numbers left cannot make ${lineName(clue.line)} come to ${itemAt(results, clue.line)}.`;
    case 'mistake':
      return 'the table cannot be finished with your numbers as they are.';
    case 'choice':
      return 'there is more than one solution, so you have a choice.';
  }
}

function moveText(move: Move): string {
  const cell = cellName(move.cell);
  if (move.kind === 'place') return `${cell} ${move.isForced ? 'must' : 'can'} be ${move.digit}.`;
  return `the ${move.digit} in ${cell} ${move.isWrong ? 'is wrong' : 'does not go with the rest'}. Delete it.`;
}

/** What HINT says each time it is pressed in one position. Only the last gives the move. */
export function hintsFor(game: Game): Hint[] {
  const { clues, move, isConditional } = lessonFor(game);
  const sentence = (text: string, lead = ''): string =>
    capitalised((isConditional ? 'now ' : lead) + text);
  return [
    ...clues.map((clue, index) => ({
      text: sentence(
        clueText(clue, game.puzzle),
        index > 0 && index === clues.length - 1 ? 'so ' : '',
      ),
      line: 'line' in clue ? clue.line : null,
      cell: 'cell' in clue && clue.kind !== 'onlyGap' ? clue.cell : null,
    })),
    { text: sentence(moveText(move)), line: null, cell: move.cell },
  ];
}

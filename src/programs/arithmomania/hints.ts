import { remembering } from '../../common/equal';
import { itemAt } from '../../common/lists';
import { capitalised } from '../../common/text';
import type { DeadEnd, Refutation } from '../../games/arithmomania/deductions';
import { positionOf, type Game } from '../../games/arithmomania/game';
import { lessonFor, type Clue, type Move } from '../../games/arithmomania/lesson';
import {
  DIGITS,
  LINES,
  verdictOf,
  type Position,
  type Puzzle,
} from '../../games/arithmomania/puzzle';
import type { State } from './state';
import { cellName, lineName, listed, missText } from './sums';

const MOST_LISTED = 5;
const PLACES_ACROSS = ['left', 'middle', 'right'];
const PLACES_DOWN = ['top', 'middle', 'bottom'];

export interface Hint {
  text: string;
  /** The sum and the cell that it is about. */
  line: number | null;
  cell: number | null;
  /** The player's numbers, with those that are being tried on the way to a dead end. */
  table: Position;
}

function gapName(line: number, cell: number): string {
  const place = itemAt(LINES, line).indexOf(cell);
  return `${itemAt(line < 3 ? PLACES_ACROSS : PLACES_DOWN, place)} gap`;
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
    case 'forced':
      return clue.line === null
        ? `the only gap left for the ${clue.digit} is ${cellName(clue.cell)}.`
        : `for ${lineName(clue.line)} to work, its ${gapName(clue.line, clue.cell)} has to be ${clue.digit}.`;
    case 'trial':
      return `suppose that ${cellName(clue.cell)} is ${clue.digit}.`;
    case 'sum':
      return `work out ${lineName(clue.line)}: only one number can go in its ${gapName(clue.line, clue.cell)}.`;
    case 'onlyNumber':
      return `only one number is left for ${cellName(clue.cell)}.`;
    case 'onlyGap':
      return `only one gap is left for the ${clue.digit}.`;
    case 'wrongSum':
      return `${lineName(clue.line)} does not come to ${itemAt(results, clue.line)}.`;
    case 'unreachable':
      return `the numbers left cannot make ${lineName(clue.line)} come to ${itemAt(results, clue.line)}.`;
    case 'mistake':
      return 'the table cannot be finished with your numbers. Take them as they are.';
    case 'choice':
      return 'there is more than one solution, so you have a choice.';
  }
}

function moveText(move: Move): string {
  const cell = cellName(move.cell);
  if (move.kind === 'place') return `${cell} ${move.isForced ? 'must' : 'can'} be ${move.digit}.`;
  return `the ${move.digit} in ${cell} ${move.isWrong ? 'is wrong' : 'does not go with the rest'}. Delete it.`;
}

function deadEndText(end: DeadEnd, puzzle: Puzzle, table: Position): string {
  if (end.kind === 'noGap') return `no gap is left for the ${end.digit}.`;
  return verdictOf(puzzle, table, end.line) === false
    ? `in ${lineName(end.line)}, ${missText(puzzle, table, end.line)}`
    : `nothing that is left makes ${lineName(end.line)} come to ${itemAt(puzzle.results, end.line)}.`;
}

function tableAfter(clue: Clue, table: Position): Position {
  return clue.kind === 'forced' ? table.with(clue.cell, clue.digit) : table;
}

function refutationHints({ facts, end }: Refutation, puzzle: Puzzle, start: Position): Hint[] {
  let table = start;
  const steps = facts.flatMap((fact) =>
    hintsOf(fact, 'then ', puzzle, (table = tableAfter(fact, table))),
  );
  const text = `A dead end: ${deadEndText(end, puzzle, table)}`;
  return [...steps, { text, line: 'line' in end ? end.line : null, cell: null, table }];
}

/** A clue is one hint, unless it rests on a dead end, which is then shown step by step. */
function hintsOf(clue: Clue, lead: string, puzzle: Puzzle, table: Position): Hint[] {
  const hint = {
    text: capitalised(lead + clueText(clue, puzzle)),
    line: 'line' in clue ? clue.line : null,
    cell: 'cell' in clue && clue.kind !== 'onlyGap' ? clue.cell : null,
    table,
  };
  if (clue.kind === 'mistake') return [hint, ...refutationHints(clue, puzzle, table)];
  if (clue.kind !== 'trial') return [hint];
  const tried = table.with(clue.cell, clue.digit);
  return [
    { ...hint, table: tried },
    ...refutationHints(clue, puzzle, tried),
    {
      ...hint,
      text: `${lead === 'now ' ? 'Now' : 'So'} ${cellName(clue.cell)} cannot be ${clue.digit}.`,
    },
  ];
}

/** What HINT says each time it is pressed in one position. Only the last gives the move. */
export const hintsFor = remembering((game: Game): Hint[] => {
  const { clues, move, isConditional } = lessonFor(game);
  const table = positionOf(game);
  const lead = (usual: string): string => (isConditional ? 'now ' : usual);
  return [
    ...clues.flatMap((clue, index) =>
      hintsOf(clue, lead(index > 0 && index === clues.length - 1 ? 'so ' : ''), game.puzzle, table),
    ),
    { text: capitalised(lead('') + moveText(move)), line: null, cell: move.cell, table },
  ];
});

/** The step of the chain that is on the screen. */
export function hintShown({ game, hint }: State): (Hint & { step: number; steps: number }) | null {
  if (!hint || game?.phase !== 'playing') return null;
  const hints = hintsFor(game);
  const step = Math.min(hint.told, hints.length);
  return { ...itemAt(hints, step - 1), step, steps: hints.length };
}

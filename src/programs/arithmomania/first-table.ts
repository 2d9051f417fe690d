import { itemAt } from '../../common/lists';
import { positionOf, type Game } from '../../games/arithmomania/game';
import { verdictOf, type Puzzle } from '../../games/arithmomania/puzzle';
import type { State } from './state';
import { missText } from './sums';

/*
 *  1 + 2 × _ = 9    The usual precedence would put the 4 in the first gap, and the 4 is on offer.
 *  +   +   ×
 *  5 + _ ÷ 7 = 2
 *  ×   -   -
 *  _ × 6 ÷ _ = 3
 * 24   5  13
 */
export const FIRST_PUZZLE: Puzzle = {
  signs: ['a', 'm', 'a', 'd', 'm', 'd', 'a', 'm', 'a', 's', 'm', 's'],
  results: [9, 2, 3, 24, 5, 13],
};

interface Coaching {
  cell: number;
  line: number;
  text: string;
}

const STEPS: readonly Coaching[] = [
  {
    cell: 2,
    line: 0,
    text: 'Work left to right: 1+2 is 3, and 3 times what is 9? Pick it.',
  },
  { cell: 6, line: 3, text: 'Yes! Columns work downwards: 1+5 is 6, and 6 times what is 24?' },
  { cell: 4, line: 1, text: 'Good. Now 5 plus what, all divided by 7, makes 2?' },
  { cell: 8, line: 2, text: 'Each of 1 to 9 is used once, so one number is left. Put it in.' },
];

const GIVEN = [0, 1, 3, 5, 7];

export const FIRST_REVEAL: Pick<Game, 'revealOrder' | 'revealed'> = {
  revealOrder: [...GIVEN, ...STEPS.map(({ cell }) => cell)],
  revealed: GIVEN.length,
};

/** What a newcomer should look at. It goes by the table alone, so it follows any order of play. */
export function coachingOf({ game, isCoached }: State): Coaching | null {
  if (!isCoached || game?.phase !== 'playing') return null;
  const position = positionOf(game);
  const open = STEPS.filter(({ cell }) => position[cell] !== game.solution[cell]);
  const wrong = open.find(({ cell }) => position[cell] !== 0);
  if (!wrong) return open[0] ?? null;
  const why =
    verdictOf(game.puzzle, position, wrong.line) === false
      ? `${wrong.line < 3 ? 'Left to right' : 'Downwards'}, ${missText(game.puzzle, position, wrong.line)}`
      : `The ${itemAt(position, wrong.cell)} belongs in another gap.`;
  return { ...wrong, text: `${why} Try another, or DELETE.` };
}

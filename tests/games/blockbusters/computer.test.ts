import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/common/random';
import { CELLS, SIDES } from '../../../src/games/blockbusters/board';
import { chooseCell, planFor } from '../../../src/games/blockbusters/computer';
import {
  DEFAULT_RULES,
  newGame,
  opponentOf,
  pickerOf,
  step,
  winnerOf,
} from '../../../src/games/blockbusters/game';

const GAMES = 2000;
const QUESTION = { text: '?'.repeat(80), answer: 'B', alternatives: [] };
const BOARD = CELLS.map(() => QUESTION);
const atRandom = (owners, _side, random) =>
  pick(
    CELLS.filter((cell) => !owners[cell]),
    random,
  );
const player = (strength, choose = chooseCell) => ({ strength, choose });

/** One game, refereed by the real rules. The players only pick, buzz and answer. */
function winningSide(players, random) {
  let game = newGame(BOARD, random, 0);
  const act = (action) => (game = step(game, { spare: null, ...action }, DEFAULT_RULES, 0));
  act({ type: 'open' });
  let picker = null;
  for (let asked = 0; asked < CELLS.length; asked++) {
    const plans = SIDES.map((side) => ({
      side,
      ...planFor(players[side].strength, QUESTION.text.length, side === picker, random),
    }));
    const buzzes = plans.filter(({ buzzAfter }) => buzzAfter !== null);
    for (const { side } of buzzes.sort((a, b) => a.buzzAfter - b.buzzAfter))
      act({ type: 'buzz', side });
    if (buzzes.length === 0) act({ type: 'nobodyKnows', chosen: pick(SIDES, random) });
    const { knows } = plans.find(({ side }) => side === game.phase.side);
    act({ type: 'judge', isRight: knows, shown: false });
    picker = pickerOf(game);
    if (!picker) return winnerOf(game);
    act({ type: 'pick', cell: players[picker].choose(game.owners, picker, random) });
  }
  throw new Error('Twenty questions did not decide the game.');
}

/** Sides swap each game. */
function shareWon(one, other) {
  const random = seededRandom('simulation');
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const side = SIDES[game % 2];
    if (winningSide({ [side]: one, [opponentOf(side)]: other }, random) === side) wins++;
  }
  return wins / GAMES;
}

// Between equals, chance alone stays within 0.034 of a half (three standard errors).
test.each([
  ['fair beats easy', player('fair'), player('easy'), 0.8],
  ['hard beats fair', player('hard'), player('fair'), 0.8],
  [
    'at equal knowledge, its picking beats random picking',
    player('hard'),
    player('hard', atRandom),
    0.6,
  ],
])('%s', (_, one, other, least) => {
  expect(shareWon(one, other)).toBeGreaterThan(least);
});

test('equals are even', () => {
  expect(Math.abs(shareWon(player('hard', atRandom), player('hard', atRandom)) - 0.5)).toBeLessThan(
    0.034,
  );
});

test.each([
  ['takes the cell that wins', 'blue'],
  ['blocks the cell that would lose', 'white'],
])('it %s', (_, side) => {
  const owners = CELLS.map((cell) =>
    [1, 5, 13, 17].includes(cell) ? 'blue' : cell === 10 ? 'white' : null,
  );
  expect(chooseCell(owners, side, seededRandom('a'))).toBe(9);
});

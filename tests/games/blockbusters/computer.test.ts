import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/common/random';
import { CELLS, SIDES, winningPath } from '../../../src/games/blockbusters/board';
import { chooseCell, planFor } from '../../../src/games/blockbusters/computer';
import { opponentOf } from '../../../src/games/blockbusters/game';

const GAMES = 2000;
const atRandom = (owners, _side, random) =>
  pick(
    CELLS.filter((cell) => !owners[cell]),
    random,
  );
const player = (strength, choose = chooseCell) => ({ strength, choose });

/** One game under the 1990 rules: the first buzz answers, or else a contestant chosen at random. */
function winningSide(players, random) {
  let [owners, picker] = [CELLS.map(() => null), null];
  for (;;) {
    const cell = picker ? players[picker].choose(owners, picker, random) : pick(CELLS, random);
    const plans = SIDES.map((side) => ({
      side,
      ...planFor(players[side].strength, 80, side === picker, random),
    }));
    const [first = pick(plans, random)] = plans
      .filter(({ buzzAfter }) => buzzAfter !== null)
      .sort((a, b) => a.buzzAfter - b.buzzAfter);
    picker = first.knows ? first.side : opponentOf(first.side);
    owners = owners.with(cell, picker);
    if (winningPath(owners, picker)) return picker;
  }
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

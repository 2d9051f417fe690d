import fc from 'fast-check';
import { positionOf } from '../../src/games/arithmomania/game';
import { Rig } from './rig';
import { MACHINES } from './catalogue';

export const MACHINE_IDS = MACHINES.map(({ id }) => id);

export const LONG_NAME = 'WWWWWWWWWM';

/** Its only solution passes through 7/3, 1/2, 3/2 and 9/4. */
export const FRACTION_PUZZLE = 'dmdmmmmadmdm,21,2,240,12,9,18';
export const FRACTION_SOLUTION = [7, 3, 9, 1, 2, 4, 5, 6, 8];
export const IMPOSSIBLE_PUZZLE = 'aaaaaaaaaaaa,6,6,6,6,6,6';
export const TWO_WAY_PUZZLE = 'mamamamamama,5,27,62,14,14,29';
export const TWO_WAY_SOLUTIONS = [
  [1, 2, 3, 5, 4, 7, 9, 6, 8],
  [2, 1, 3, 4, 5, 7, 6, 9, 8],
];

/** Seeded, so that a failure always comes back. */
export function forAll(arbitrary, check, numRuns = 100) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1990, numRuns },
  );
}

export const stored = (key, data, version = 1) => new Map([[key, { version, data }]]);

export const fresh = (game, machine) => new Rig(`?game=${game}&machine=${machine}`);

export function overlay(rig, name) {
  rig.station.send({ type: 'system/overlay', overlay: name });
  return rig;
}

export const question = (answer, ...alternatives) => ({
  text: 'What is it?',
  answer,
  alternatives,
});

export const tryLine = (rig, digits) => rig.type(digits.join('')).press('Enter');
export const crack = (rig) => tryLine(rig, rig.state.game.code);
export const miss = (rig) =>
  tryLine(
    rig,
    rig.state.game.code.map((digit) => (digit % 4) + 1),
  );

export function signIn(rig, name) {
  const erase = Array(10).fill('Backspace');
  return rig
    .press('p', ...erase)
    .type(name)
    .press('Enter');
}

export const tableOf = (rig) => positionOf(rig.state.game);

/** Blockbusters with its first question showing, from a file in which every answer is the same. */
export function askedFor(answer, ...alternatives) {
  const questions = Array(20).fill(question(answer, ...alternatives));
  const files = [{ name: 'STANDARD.DAT', questions }];
  return new Rig('?game=blockbusters', { files }).press('Enter', 'Enter');
}

import { expect, it } from 'vitest';
import { av5, isProvisional, recordScore, without } from '../../../src/games/codebreaker/players';

const after = (scores) =>
  scores.reduce((players, score) => recordScore(players, 'Ann', score), [])[0];
const names = (players) => players.map(({ name }) => name).join('');
const EIGHT = [...'ABCDEFGH'].reduce((players, name) => recordScore(players, name, 10), []);

it.each([
  [[100], 100, true, null],
  [[100, 200, 300, 400], 250, true, null],
  [[100, 200, 300, 400, 500], 300, false, 300],
  [[100, 200, 300, 400, 500, 0], 280, false, 300],
  [[100, 200, 300, 400, 500, 600], 400, false, 400],
  [[0, 0, 0, 0, 0], 0, false, 0],
])('rule 6: the scores %j give Av5 %i (provisional: %s) and Hi5 %s', (scores, ...wanted) => {
  const player = after(scores);
  expect([av5(player), isProvisional(player), player.hi5]).toEqual(wanted);
  expect(player.scores).toEqual(scores.slice(-5));
});

it('rule 6: names match whatever their case', () => {
  const players = recordScore(recordScore([], 'Zoë', 1), 'ZOË', 2);
  expect(players).toEqual([{ name: 'Zoë', scores: [1, 2], hi5: null }]);
});

it('rule 6: a ninth name gets in only in place of another', () => {
  expect(recordScore(EIGHT, 'I', 10)).toEqual(EIGHT);
  expect(names(recordScore(without(EIGHT, 'c'), 'I', 10))).toBe('ABDEFGHI');
});

it('rule 6: the longest unused record comes first', () => {
  expect(names(recordScore(EIGHT, 'A', 10))).toBe('BCDEFGHA');
});

import { describe, expect, test } from 'vitest';
import { Bench } from '../support/bench';
import { quiz, winGame } from '../support/blockbusters-situations';
import { miss } from '../support/play';

const table = () => new Bench('?game=arithmomania').press('n', 's', '5');
const oneNil = () => winGame(quiz({ television: true })).press('Enter');

describe.each([
  ['NEW in mid-table', table, ['n'], /numbers that you have placed/],
  ['SHOW in mid-table', table, ['w'], /no score/],
  ['HINT', table, ['h'], /practice/],
  ['Give up', () => miss(new Bench('?game=codebreaker')), ['g'], /score 0/],
  ['the computer, at one game to nil', oneNil, ['c'], /1-0/],
  ['a new board, with the Gold Run to come', () => winGame(oneNil()), ['Ctrl+g'], /Gold Run/],
  [
    'a new file, over unsaved work',
    () => new Bench('?game=editor').press('4', 'a', 'Escape'),
    ['n'],
    /not saved/,
  ],
])('%s', (_, begin, keys, loss) => {
  test.each(['Enter', 'Escape'])('names what would go, and %s keeps it', (key) => {
    const bench = begin();
    const { state, records } = bench;
    expect(bench.press(...keys).runtime.view().screen.dialog.text).toMatch(loss);
    expect([bench.press(key).state, bench.records]).toEqual([state, records]);
    expect(bench.runtime.view().screen.dialog).toBeUndefined();
  });

  test('goes ahead on Y', () => {
    const bench = begin();
    const { state } = bench;
    expect(bench.press(...keys, 'y').state).not.toEqual(state);
  });
});

test.each([
  ['NEW with nothing placed', () => new Bench('?game=arithmomania').press('n', 's'), 'n'],
  ['a second HINT', () => table().press('h', 'y'), 'h'],
  ['the computer, before any game', () => new Bench('?game=blockbusters').press('Enter'), 'c'],
  ['a new file, over an unchanged copy', () => new Bench('?game=editor').press('1', 'Enter'), 'n'],
])('nothing is asked for %s', (_, begin, key) => {
  const bench = begin();
  const before = bench.text;
  expect(bench.press(key).runtime.view().screen.dialog).toBeUndefined();
  expect(bench.text).not.toBe(before);
});

import { describe, expect, test } from 'vitest';
import { Rig } from '../support/rig';
import { quiz, winGame } from '../support/blockbusters-situations';
import { miss } from '../support/play';

const table = () => new Rig('?game=arithmomania').press('n', 's', '5');
const oneNil = () => winGame(quiz({ television: true })).press('Enter');

describe.each([
  ['NEW in mid-table', table, ['n'], /numbers that you have placed/],
  ['SHOW in mid-table', table, ['w'], /no score/],
  ['HINT', table, ['h'], /practice/],
  ['Give up', () => miss(new Rig('?game=codebreaker')), ['g'], /score 0/],
  ['the computer, at one game to nil', oneNil, ['c'], /1-0/],
  ['a new board, with the Gold Run to come', () => winGame(oneNil()), ['Ctrl+g'], /Gold Run/],
  [
    'a new file, over unsaved work',
    () => new Rig('?game=editor').press('4', 'a', 'Escape'),
    ['n'],
    /not saved/,
  ],
])('%s', (_, begin, keys, loss) => {
  test.each(['Enter', 'Escape'])('names what would go, and %s keeps it', (key) => {
    const rig = begin();
    const { state, records } = rig;
    expect(rig.press(...keys).station.view().screen.dialog.text).toMatch(loss);
    expect([rig.press(key).state, rig.records]).toEqual([state, records]);
    expect(rig.station.view().screen.dialog).toBeUndefined();
  });

  test('goes ahead on Y', () => {
    const rig = begin();
    const { state } = rig;
    expect(rig.press(...keys, 'y').state).not.toEqual(state);
  });
});

test.each([
  ['NEW with nothing placed', () => new Rig('?game=arithmomania').press('n', 's'), 'n'],
  ['a second HINT', () => table().press('h', 'y'), 'h'],
  ['the computer, before any game', () => new Rig('?game=blockbusters').press('Enter'), 'c'],
  ['a new file, over an unchanged copy', () => new Rig('?game=editor').press('1', 'Enter'), 'n'],
])('nothing is asked for %s', (_, begin, key) => {
  const rig = begin();
  const before = rig.text;
  expect(rig.press(key).station.view().screen.dialog).toBeUndefined();
  expect(rig.text).not.toBe(before);
});

import { describe, expect, test } from 'vitest';
import { SUPPLIED_FILES } from '../../src/runtime/supplied-files';
import { Bench } from '../support/bench';
import { gameOf, giveRight, goldRun, quiz, winGame } from '../support/blockbusters-situations';

const dialogOf = (bench) => bench.runtime.view().screen.dialog?.title;
const change = (bench, settings) =>
  bench.store.change(
    'records/blockbusters',
    bench.runtime.activity.program.recordsFormat,
    null,
    (records) => ({
      ...records,
      ...settings,
    }),
  );

describe('a key that comes too late, or twice, costs nobody a cell', () => {
  test('when time runs out and the question passes across', () => {
    const bench = quiz({ television: true }).press('q').wait(19_800).type('bri').wait(300);
    bench.isCareful = false;
    bench.type('dge').press('Enter');
    expect(gameOf(bench).phase).toMatchObject({ name: 'answering', side: 'white' });
    expect(bench.state.typed).toBe('');
    expect(gameOf(giveRight(bench)).phase).toMatchObject({ side: 'white', outcome: 'right' });
  });

  test('when the buzzers are the digits that choose from a list', () => {
    const bench = quiz({ answering: 'chosen' });
    const press = (digit) => bench.runtime.key({ key: digit, code: `Digit${digit}` });
    change(bench, { buzzers: ['Digit1', 'Digit2'] });
    bench.runtime.invalidate();
    press('1');
    bench.wait(50);
    press('2');
    expect(gameOf(bench).phase.name).toBe('answering');
    bench.wait(900);
    press('2');
    expect(gameOf(bench).phase.name).toBe('verdict');
  });

  test('when Enter picks a cell of the Gold Run', () => {
    const { goldRun: run } = goldRun().press('Enter', 'Enter').state.round;
    expect([run.cell, run.owners.some(Boolean)]).toEqual([1, false]);
  });
});

test('opening a file asks before it ends a game', () => {
  const bench = giveRight(quiz().press('q'));
  const game = gameOf(bench);
  expect(dialogOf(bench.press('Ctrl+o', 'Enter'))).toBe('New board');
  expect(gameOf(bench.press('Escape'))).toBe(game);
  expect(gameOf(bench.press('Enter', 'y')).phase.name).toBe('ready');
});

test("a question's time stands still under that dialog", () => {
  const bench = quiz().wait(5000);
  bench.runtime.send({ type: 'system/openFile', name: 'CHESS.DAT' });
  expect(dialogOf(bench.wait(60_000))).toBe('New board');
  expect(bench.press('Escape').text).toContain('10 seconds left');
});

test('games won under other rules do not count towards a match', () => {
  const bench = winGame(winGame(quiz()).press('Enter'));
  bench.press('Ctrl+j').click(/^Rules: 1990/, 'OK', 'Drop it');
  expect(bench.records.rules.television).toBe(true);
  expect(bench.text).not.toContain('wins the match');
});

test('a board shared by its page is followed by every other page before it comes again', () => {
  const bench = new Bench('?game=blockbusters&seed=a&page=12');
  const pages = Array.from({ length: 20 }, () => {
    const { page } = bench.state.round;
    bench.press('Ctrl+g');
    return page;
  });
  expect([pages[0], new Set(pages).size]).toEqual([11, 20]);
});

test('the file selector proposes a file that is there', () => {
  const bench = new Bench('?game=blockbusters', { files: SUPPLIED_FILES.slice(1) });
  expect(bench.press('Escape', 'Enter', 'Enter').state.round.file).toBe('CHESS.DAT');
});

test('buzzers chosen on the keys of the case work from the real ones', () => {
  const bench = giveRight(quiz({ machine: 'z88' }).press('q'));
  bench.press('F10', 'ArrowLeft').click('Buzzer keys...');
  for (const key of ['1', '/']) bench.runtime.caseKey(key);
  expect(bench.records.buzzers).toEqual(['Digit1', 'Slash']);
});

test("the touch buzzers show the Gold Run's runner going across", () => {
  const { seats } = goldRun().runtime.view().screen.closeUp();
  expect(seats.map(({ text }) => text.charAt(0))).toEqual(['↔', ' ']);
});

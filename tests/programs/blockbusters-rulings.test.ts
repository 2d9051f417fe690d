import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES, questionOf } from '../../src/games/blockbusters/game';
import { parseDat } from '../../src/questions/dat';
import { isRightAnswer } from '../../src/questions/judge';
import { Bench } from '../support/bench';
import { gameOf, give, giveRight, goldRun, quiz } from '../support/blockbusters-situations';
import { stored } from '../support/play';

const names = ['Ann', 'Bob'];
const ownerOf = (bench, cell = gameOf(bench).cell) => gameOf(bench).owners[cell];
const runOf = (bench) => bench.state.round.goldRun;
const wrong = (bench) => give(bench, 'no');

describe('under television rules, a verdict is corrected for the player it concerned', () => {
  test.each([
    ['wrong, while it passes across', [wrong], ['Overrule'], 'blue'],
    ['wrong and wrong, the first', [wrong, wrong], ['Overrule', /by Ann/], 'blue'],
    ['wrong and wrong, the second', [wrong, wrong], ['Overrule', /by Bob/], 'white'],
    ['wrong and right, the first', [wrong, giveRight], ['Overrule', /by Ann/], 'blue'],
    ['wrong and right, the second', [wrong, giveRight], ['Overrule', /by Bob/], null],
    ['right', [giveRight], ['Overrule'], null],
    [
      'wrong and wrong, and back again',
      [wrong, wrong],
      ['Overrule', /by Ann/, 'Overrule', /by Ann/],
      null,
    ],
  ])('%s', (_, answers, clicks, owner) => {
    const bench = answers.reduce(
      (now, answer) => answer(now),
      quiz({ names, television: true }).press('q'),
    );
    expect(ownerOf(bench.click(...clicks))).toBe(owner);
    expect(gameOf(bench).phase.name).toBe(owner ? 'verdict' : 'missed');
  });
});

describe('against the computer', () => {
  const refused = () => wrong(quiz({ opponent: 'easy' }).press('q'));

  test('it does not pick while the menu is open', () => {
    const bench = refused().press('F10', 'ArrowRight', 'ArrowRight').wait(60_000);
    expect(ownerOf(bench.click('Overrule verdict'))).toBe('blue');
  });

  test('a verdict can be overruled though the next question has come', () => {
    const bench = refused();
    const { cell } = gameOf(bench);
    expect(gameOf(bench.wait(7900)).phase.name).toBe('verdict');
    expect(gameOf(bench.wait(1000)).phase.name).toBe('buzzing');
    expect(
      gameOf(bench.press('Ctrl+u')).owners.flatMap((owner, each) => (owner ? [[each, owner]] : [])),
    ).toEqual([[cell, 'blue']]);
  });
});

describe('in the Gold Run', () => {
  const refused = (options = {}) =>
    goldRun(options).press('Enter').type('near miss').press('Enter');

  test('a phrase has its other forms', () => {
    const king = parseDat(readFileSync('assets/gold-run.txt', 'utf8')).find(({ answer }) =>
      /luther/.test(answer),
    );
    expect(isRightAnswer('Martin Luther King Jr', king)).toBe(true);
  });

  test('a refused answer is shown, and can be overruled even with the next clue open', () => {
    expect(refused().text).toContain('Typed: Near miss');
    expect(runOf(refused().click('Overrule')).owners[1]).toBe('blue');
    const { state } = refused().press('Enter').type('so').press('Ctrl+u');
    expect([state.round.goldRun.owners[1], state.typed]).toEqual(['blue', 'So']);
  });

  test('overruling what blocked the way lets the run go on, with the time that it had', () => {
    const bench = goldRun();
    for (const row of [1, 2, 3, 4]) bench.click(new RegExp(`column 1 row ${row}`), 'Pass');
    expect(bench.wait(90_000).click('Overrule').text).toMatch(/(5\d|60) seconds left/);
  });

  test('Undo takes no gold cell once the time is up', () => {
    const bench = goldRun({ answering: 'aloud' }).press('Enter', 'r').wait(61_000);
    expect(runOf(bench.press('Ctrl+z')).owners[1]).toBe('blue');
  });
});

test("the quizmaster's keys work in the game's window, where Enter then shows no answer", () => {
  const bench = quiz({ answering: 'aloud' });
  bench.hasQuizmasterWindow = true;
  expect(bench.press('2', 'Enter').text).not.toContain(questionOf(gameOf(bench)).answer);
  expect([ownerOf(bench.press('r')), ownerOf(bench.press('u')), ownerOf(bench.press('w'))]).toEqual(
    ['white', null, 'blue'],
  );
});

test('no question comes twice in a match, though some were replaced from later pages', () => {
  const records = { names, rules: { ...DEFAULT_RULES, television: true }, played: {} };
  const bench = new Bench('?game=blockbusters&seed=rep&file=MATHS.DAT&page=1', {
    documents: stored('records/blockbusters', records),
  });
  const asked = [];
  while (!bench.press('Enter').state.round.goldRun) {
    if (gameOf(bench).phase.name !== 'buzzing') continue;
    asked.push(questionOf(gameOf(bench)).text);
    if (asked.length % 3 === 0) bench.press('n');
    else bench.press('q');
    if (gameOf(bench).phase.name === 'answering') giveRight(bench);
  }
  expect(bench.state.round.number).toBeGreaterThan(1);
  expect(asked.filter((text, index) => asked.indexOf(text) !== index)).toEqual([]);
});

test('N cannot be made a buzzer', () => {
  const bench = new Bench('?game=blockbusters')
    .press('Enter', 'F10', 'ArrowLeft')
    .click('Buzzer keys...');
  expect(bench.press('n', 'a', 'l').records.buzzers).toEqual(['KeyA', 'KeyL']);
  expect(bench.effects).toContainEqual({
    type: 'tell',
    text: expect.stringContaining('Nobody knows'),
  });
});

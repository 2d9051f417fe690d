import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES, questionOf } from '../../src/games/blockbusters/game';
import { shownAnswer } from '../../src/programs/blockbusters/state';
import { parseDat } from '../../src/questions/dat';
import { isRightAnswer } from '../support/judge';
import { Rig } from '../support/rig';
import { gameOf, give, giveRight, goldRun, quiz } from '../support/blockbusters-situations';
import { stored } from '../support/play';

const names = ['Ann', 'Bob'];
const ownerOf = (rig, cell = gameOf(rig).cell) => gameOf(rig).owners[cell];
const runOf = (rig) => rig.state.round.goldRun;
const wrong = (rig) => give(rig, 'no');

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
    const rig = answers.reduce(
      (now, answer) => answer(now),
      quiz({ names, television: true }).press('q'),
    );
    expect(ownerOf(rig.click(...clicks))).toBe(owner);
    expect(gameOf(rig).phase.name).toBe(owner ? 'verdict' : 'missed');
  });
});

describe('against the computer', () => {
  const refused = () => wrong(quiz({ opponent: 'easy' }).press('q'));

  test('it does not pick while the menu is open', () => {
    const rig = refused().press('F10', 'ArrowRight', 'ArrowRight').wait(60_000);
    expect(ownerOf(rig.click('Overrule verdict'))).toBe('blue');
  });

  test('a verdict can be overruled though the next question has come', () => {
    const rig = refused();
    const { cell } = gameOf(rig);
    expect(gameOf(rig.wait(7900)).phase.name).toBe('verdict');
    expect(gameOf(rig.wait(1000)).phase.name).toBe('buzzing');
    expect(
      gameOf(rig.press('Ctrl+u')).owners.flatMap((owner, each) => (owner ? [[each, owner]] : [])),
    ).toEqual([[cell, 'blue']]);
  });
});

describe('in the Gold Run', () => {
  const refused = (options = {}) =>
    goldRun(options).press('Enter').type('near miss').press('Enter');

  test('a phrase has its other forms', () => {
    const king = parseDat(readFileSync('assets/gold-run.txt', 'utf8')).find(({ answer }) =>
      /Luther/.test(answer),
    );
    expect(isRightAnswer('Martin Luther King Jr', king)).toBe(true);
  });

  test('a refused answer is shown, and can be overruled even with the next clue open', () => {
    expect(refused().text).toContain('Typed: Near miss');
    expect(runOf(refused().click('Overrule')).owners[1]).toBe('blue');
    const { state } = refused().press('Enter').type('so').press('Ctrl+u');
    expect([state.round.goldRun.owners[1], shownAnswer(state.typed)]).toEqual(['blue', 'So']);
  });

  test('overruling what blocked the way lets the run go on, with the time that it had', () => {
    const rig = goldRun();
    for (const row of [1, 2, 3, 4]) rig.click(new RegExp(`column 1 row ${row}`), 'Pass');
    expect(rig.wait(90_000).click('Overrule').text).toMatch(/(5\d|60) seconds left/);
  });

  test('Undo takes no gold cell once the time is up', () => {
    const rig = goldRun({ answering: 'aloud' }).press('Enter', 'r').wait(61_000);
    expect(runOf(rig.press('Ctrl+z')).owners[1]).toBe('blue');
  });
});

test("the quizmaster's keys work in the game's window, where Enter then shows no answer", () => {
  const rig = quiz({ answering: 'aloud' });
  rig.hasQuizmasterWindow = true;
  expect(rig.press('2', 'Enter').text).not.toContain(questionOf(gameOf(rig)).answer);
  expect([ownerOf(rig.press('r')), ownerOf(rig.press('u')), ownerOf(rig.press('w'))]).toEqual([
    'white',
    null,
    'blue',
  ]);
});

test('no question comes twice in a match, though some were replaced from later pages', () => {
  const records = { names, rules: { ...DEFAULT_RULES, television: true }, played: {} };
  const rig = new Rig('?game=blockbusters&seed=rep&file=MATHS.DAT&page=1', {
    documents: stored('records/blockbusters', records),
  });
  const asked = [];
  while (!rig.press('Enter').state.round.goldRun) {
    if (gameOf(rig).phase.name !== 'buzzing') continue;
    asked.push(questionOf(gameOf(rig)).text);
    if (asked.length % 3 === 0) rig.press('n');
    else rig.press('q');
    if (gameOf(rig).phase.name === 'answering') giveRight(rig);
  }
  expect(rig.state.round.number).toBeGreaterThan(1);
  expect(asked.filter((text, index) => asked.indexOf(text) !== index)).toEqual([]);
});

test('N cannot be made a buzzer', () => {
  const rig = new Rig('?game=blockbusters')
    .press('Enter', 'F10', 'ArrowLeft')
    .click('Buzzer keys...');
  expect(rig.press('n', 'a', 'l').records.buzzers).toEqual(['KeyA', 'KeyL']);
  expect(rig.effects).toContainEqual({
    type: 'tell',
    text: expect.stringContaining('Nobody knows'),
  });
});

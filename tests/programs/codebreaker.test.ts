import { describe, expect, it } from 'vitest';
import { programNamed } from '../../src/runtime/catalogue';
import { Bench } from '../support/bench';
import { crack, MACHINE_IDS, miss, signIn, tryLine } from '../support/play';

describe.each(MACHINE_IDS)('Code-Breaker on the %s', (machine) => {
  const address = `?game=codebreaker&machine=${machine}`;
  const asAnn = () => signIn(new Bench(address), 'Ann');
  const scoresOf = (bench) => bench.records.players.map(({ name, scores }) => [name, ...scores]);

  it('rule 2: a digit outside the level beeps and is not entered', () => {
    const bench = new Bench(address).type('7096');
    expect(bench.cues).toEqual(['refuse', 'refuse', 'refuse', 'key']);
    expect(bench.state.entry).toEqual([6, 0, 0, 0]);
  });

  it('rule 3: a line can be edited until Enter, which needs four digits', () => {
    const bench = new Bench(address).type('123').press('Enter');
    expect(bench.state.game.guesses).toEqual([]);
    bench.type('4').press('Backspace', '5', 'ArrowLeft', 'ArrowLeft', '6', 'Enter');
    expect(bench.state.game.guesses).toEqual([[1, 2, 6, 5]]);
  });

  it('rules 3, 5 and 7: a win shows its score, and the score file updates by itself', () => {
    const bench = asAnn();
    const { code } = bench.state.game;
    tryLine(bench, code.with(0, (code[0] % 6) + 1));
    expect(bench.text).toContain('3 in the right column, 0 in the wrong column');
    crack(bench.wait(31_000));
    expect(bench.text).toContain('Cracked in 2 lines! Score 522.');
    expect(scoresOf(bench.reloaded(address))).toEqual([['Ann', 522]]);
  });

  it('rule 4: a loss leaves six lines on show, with the code, and scores 0', () => {
    const bench = asAnn();
    for (let line = 0; line < 6; line++) {
      expect(bench.text).toContain('The code is hidden');
      miss(bench);
    }
    expect(bench.text.match(/^Line \d: .*wrong column/gm)).toHaveLength(6);
    expect(bench.text).toContain(`The code: ${bench.state.game.code.join(' ')}`);
    expect(scoresOf(crack(bench))).toEqual([['Ann', 0]]);
  });

  it('rule 4: giving up scores 0 only after a first line', () => {
    const bench = asAnn().press('g', 'y');
    expect(scoresOf(bench)).toEqual([]);
    expect(scoresOf(miss(bench.press('=')).press('g', 'y'))).toEqual([['Ann', 0]]);
  });

  it('rule 6: Av5 is marked provisional until the fifth game', () => {
    const bench = asAnn();
    for (let game = 0; game < 4; game++) crack(bench).press('=');
    expect(bench.press('s').text).toContain('Av5 624?, Hi5 -');
    expect(crack(bench.press('Enter')).press('s').text).toContain('Av5 624, Hi5 624');
  });

  it('rule 6: a ninth name replaces a chosen record, or plays as a guest', () => {
    const bench = [...'ABCDEFGH'].reduce(
      (now, name) => crack(signIn(now, name.repeat(3))),
      new Bench(address),
    );
    const initials = () => bench.records.players.map(({ name }) => name[0]).join('');
    expect([signIn(bench, 'III').state.dialog, initials()]).toEqual([null, 'ABCDEFGH']);
    crack(bench).click('Be a guest');
    expect([bench.state.player, initials()]).toEqual([null, 'ABCDEFGH']);
    expect(crack(signIn(bench, 'III')).click(/CCC/).text).toContain("Erase all of CCC's scores");
    expect([bench.press('Enter').state.player, initials()]).toEqual([null, 'ABCDEFGH']);
    bench.click(/CCC/, 'Erase');
    expect([bench.state.player, initials()]).toEqual(['III', 'ABDEFGHI']);
    expect(signIn(bench, 'aaa').state.player).toBe('AAA');
  });

  it("rule 6: a guest's win can be kept under a name, once", () => {
    const bench = crack(new Bench(address)).press('k').type('Bob').press('Enter', 'k', 'Enter');
    expect(scoresOf(bench)).toEqual([['Bob', 624]]);
  });

  it.each(['.', '>'])(
    'rule 8: %s opens the scratchpad of the line, whose notes survive a reload',
    (key) => {
      const bench = new Bench(address).press(key).type('no 1. g=2').press('Enter');
      miss(bench).press(key).type('second').press('Enter');
      const { text } = bench.reloaded(address);
      expect(text).toMatch(/Scratchpad 1.*no 1\. g=2/);
      expect(text).toMatch(/Scratchpad 2.*second/);
    },
  );

  it.each(['+', '='])('rule 9: %s starts the next game, with the same player and level', (key) => {
    const bench = new Bench(address).press('p').type('Ann').press('Tab', 'ArrowRight', 'Enter');
    expect(miss(bench).press(key).state.game.guesses).toHaveLength(1);
    crack(bench).press(key);
    expect(bench.state).toMatchObject({
      player: 'Ann',
      dialog: null,
      game: { level: 7, guesses: [], endedAt: null },
    });
  });

  it('takes AZERTY digits with or without Shift', () => {
    const bench = new Bench(address);
    bench.runtime.key({ key: '&', code: 'Digit1' });
    bench.runtime.key({ key: '2', code: 'Digit2', shift: true });
    bench.runtime.key({ key: '-', code: 'Digit6' });
    expect(bench.state.entry).toEqual([1, 2, 6, 0]);
  });
});

describe('slips', () => {
  it('the name form still comes after Exit on the title', () => {
    const bench = new Bench('?game=editor');
    bench.runtime.launch(programNamed('codebreaker'));
    bench.press('x').runtime.launch(programNamed('codebreaker'));
    expect(bench.press('Enter').state.dialog.kind).toBe('player');
  });

  it('typing replaces a hint, even after a refused digit', () => {
    expect(new Bench('?game=codebreaker').press('h', '9', '3').state.entry).toEqual([3, 0, 0, 0]);
  });

  it('the review counts no codes for the winning line', () => {
    expect(crack(new Bench('?game=codebreaker')).press('r').text).not.toMatch(/[Ll]eft won/);
  });
});

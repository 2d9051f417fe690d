import { describe, expect, it } from 'vitest';
import { programNamed } from '../../src/runtime/catalogue';
import { Rig } from '../support/rig';
import { crack, MACHINE_IDS, miss, signIn, tryLine } from '../support/play';

describe.each(MACHINE_IDS)('Code-Breaker on the %s', (machine) => {
  const address = `?game=codebreaker&machine=${machine}`;
  const asAnn = () => signIn(new Rig(address), 'Ann');
  const scoresOf = (rig) => rig.records.players.map(({ name, scores }) => [name, ...scores]);

  it('rule 2: a digit outside the level beeps and is not entered', () => {
    const rig = new Rig(address).type('7096');
    expect(rig.cues).toEqual(['refuse', 'refuse', 'refuse', 'key']);
    expect(rig.state.entry).toEqual([6, 0, 0, 0]);
  });

  it('rule 3: a line can be edited until Enter, which needs four digits', () => {
    const rig = new Rig(address).type('123').press('Enter');
    expect(rig.state.game.guesses).toEqual([]);
    rig.type('4').press('Backspace', '5', 'ArrowLeft', 'ArrowLeft', '6', 'Enter');
    expect(rig.state.game.guesses).toEqual([[1, 2, 6, 5]]);
  });

  it('rules 3, 5 and 7: a win shows its score, and the score file updates by itself', () => {
    const rig = asAnn();
    const { code } = rig.state.game;
    tryLine(rig, code.with(0, (code[0] % 6) + 1));
    expect(rig.text).toContain('3 in the right column, 0 in the wrong column');
    crack(rig.wait(31_000));
    expect(rig.text).toContain('Cracked in 2 lines! Score 522.');
    expect(scoresOf(rig.reloaded(address))).toEqual([['Ann', 522]]);
  });

  it('rule 4: a loss leaves six lines on show, with the code, and scores 0', () => {
    const rig = asAnn();
    for (let line = 0; line < 6; line++) {
      expect(rig.text).toContain('The code is hidden');
      miss(rig);
    }
    expect(rig.text.match(/^Line \d: .*wrong column/gm)).toHaveLength(6);
    expect(rig.text).toContain(`The code: ${rig.state.game.code.join(' ')}`);
    expect(scoresOf(crack(rig))).toEqual([['Ann', 0]]);
  });

  it('rule 4: giving up scores 0 only after a first line', () => {
    const rig = asAnn().press('g', 'y');
    expect(scoresOf(rig)).toEqual([]);
    expect(scoresOf(miss(rig.press('=')).press('g', 'y'))).toEqual([['Ann', 0]]);
  });

  it('rule 6: Av5 is marked provisional until the fifth game', () => {
    const rig = asAnn();
    for (let game = 0; game < 4; game++) crack(rig).press('=');
    expect(rig.press('s').text).toContain('Av5 624?, Hi5 -');
    expect(crack(rig.press('Enter')).press('s').text).toContain('Av5 624, Hi5 624');
  });

  it('rule 6: a ninth name replaces a chosen record, or plays as a guest', () => {
    const rig = [...'ABCDEFGH'].reduce(
      (now, name) => crack(signIn(now, name.repeat(3))),
      new Rig(address),
    );
    const initials = () => rig.records.players.map(({ name }) => name[0]).join('');
    expect([signIn(rig, 'III').state.dialog, initials()]).toEqual([null, 'ABCDEFGH']);
    crack(rig).click('Be a guest');
    expect([rig.state.player, initials()]).toEqual([null, 'ABCDEFGH']);
    expect(crack(signIn(rig, 'III')).click(/CCC/).text).toContain("Erase all of CCC's scores");
    expect([rig.press('Enter').state.player, initials()]).toEqual([null, 'ABCDEFGH']);
    rig.click(/CCC/, 'Erase');
    expect([rig.state.player, initials()]).toEqual(['III', 'ABDEFGHI']);
    expect(signIn(rig, 'aaa').state.player).toBe('AAA');
  });

  it("rule 6: a guest's win can be kept under a name, once", () => {
    const rig = crack(new Rig(address)).press('k').type('Bob').press('Enter', 'k', 'Enter');
    expect(scoresOf(rig)).toEqual([['Bob', 624]]);
  });

  it.each(['.', '>'])(
    'rule 8: %s opens the scratchpad of the line, whose notes survive a reload',
    (key) => {
      const rig = new Rig(address).press(key).type('no 1. g=2').press('Enter');
      miss(rig).press(key).type('second').press('Enter');
      const { text } = rig.reloaded(address);
      expect(text).toMatch(/Scratchpad 1.*no 1\. g=2/);
      expect(text).toMatch(/Scratchpad 2.*second/);
    },
  );

  it.each(['+', '='])('rule 9: %s starts the next game, with the same player and level', (key) => {
    const rig = new Rig(address).press('p').type('Ann').press('Tab', 'ArrowRight', 'Enter');
    expect(miss(rig).press(key).state.game.guesses).toHaveLength(1);
    crack(rig).press(key);
    expect(rig.state).toMatchObject({
      player: 'Ann',
      dialog: null,
      game: { level: 7, guesses: [], endedAt: null },
    });
  });

  it('takes AZERTY digits with or without Shift', () => {
    const rig = new Rig(address);
    rig.station.key({ key: '&', code: 'Digit1' });
    rig.station.key({ key: '2', code: 'Digit2', shift: true });
    rig.station.key({ key: '-', code: 'Digit6' });
    expect(rig.state.entry).toEqual([1, 2, 6, 0]);
  });
});

describe('slips', () => {
  it('the name form still comes after Exit on the title', () => {
    const rig = new Rig('?game=editor');
    rig.station.launch(programNamed('codebreaker'));
    rig.press('x').station.launch(programNamed('codebreaker'));
    expect(rig.press('Enter').state.dialog.kind).toBe('player');
  });

  it('typing replaces a hint, even after a refused digit', () => {
    expect(new Rig('?game=codebreaker').press('h', '9', '3').state.entry).toEqual([3, 0, 0, 0]);
  });

  it('the review counts no codes for the winning line', () => {
    expect(crack(new Rig('?game=codebreaker')).press('r').text).not.toMatch(/[Ll]eft won/);
  });
});

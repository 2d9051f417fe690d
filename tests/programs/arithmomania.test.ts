import { describe, expect, it } from 'vitest';
import { Rig } from '../support/rig';
import {
  FRACTION_PUZZLE,
  FRACTION_SOLUTION,
  IMPOSSIBLE_PUZZLE,
  MACHINE_IDS,
  tableOf,
  TWO_WAY_PUZZLE,
  TWO_WAY_SOLUTIONS,
} from '../support/play';
import { AUTHORS_PUZZLE, AUTHORS_SOLUTION, fillTable } from '../support/situations';

const BUTTONS = [
  'New',
  'Easy',
  'Start',
  'Check',
  'Show',
  'Mark',
  'Orig',
  'Back',
  'Forward',
  'Delete',
  'Digit 1',
];
const active = (rig) => BUTTONS.filter((name) => rig.isEnabled(name));
const oneLine = (text) => text.replace(/\s+/g, ' ');

describe.each(MACHINE_IDS)('Arithmomania on the %s', (machine) => {
  const address = `?game=arithmomania&machine=${machine}`;
  const ready = (puzzle = AUTHORS_PUZZLE) => new Rig(`${address}&puzzle=${puzzle}`);
  const started = (puzzle) => ready(puzzle).click('Start');

  it('rule 1: shows nine cells and six sums', () => {
    const { text } = started();
    expect(text.match(/^Row \d column \d: empty$/gm)).toHaveLength(9);
    expect(text.match(/equals -?\d+/g)).toEqual([2, 1, 2, 7, 5, 12].map((n) => `equals ${n}`));
    expect(text).toContain('Down 2: gap divided by gap plus gap equals 5');
  });

  it('rule 3: only NEW is active at first, and it activates START and EASY', () => {
    const rig = new Rig(address);
    expect(active(rig)).toEqual(['New']);
    expect(active(rig.click('New'))).toEqual(['New', 'Easy', 'Start']);
    expect(rig.text).toContain('Press START');
  });

  it('rule 3: until START, one puzzle looks just like another', () => {
    const [one, other] = [ready(), ready(FRACTION_PUZZLE)].map((rig) =>
      rig.press('e', 'm', 'Enter'),
    );
    expect(one.text).toBe(other.text);
    expect(one.png().data.equals(other.png().data)).toBe(true);
  });

  it('rules 4 and 5: EASY reveals up to 7 fixed numbers, and lowers the category', () => {
    const rig = ready().click('Easy');
    expect(rig.isEnabled('Fewer')).toBe(false);
    expect(rig.click(...Array(7).fill('More')).isEnabled('More')).toBe(false);
    rig
      .click(...Array(5).fill('Fewer'))
      .press('Enter')
      .click('Start');
    const revealed = rig.parts.filter(({ name }) => /^Row \d column \d: \d/.test(name));
    expect(revealed.map(({ disabled }) => disabled)).toEqual([true, true]);
    expect(rig.text).toContain('Category 7');
    expect(rig.isEnabled('Easy')).toBe(false);
  });

  it('rule 6: the clock runs from START', () => {
    expect(ready().wait(9000).click('Start').wait(3000).text).toMatch(/Time 00:03\s+Category 9/);
  });

  it('rule 7: takes cell then number, number then cell, or arrows and digits', () => {
    const rig = started().click(
      'Row 1 column 2: empty',
      'Digit 4',
      'Digit 5',
      'Row 2 column 2: empty',
    );
    rig.press('ArrowDown', 'ArrowLeft', '6', '4');
    expect(tableOf(rig)).toEqual([0, 4, 0, 0, 5, 0, 6, 0, 0]);
  });

  it('rule 7: a used number is inactive until it is replaced or deleted', () => {
    const rig = started().press('4');
    const digits = () => [rig.isEnabled('Digit 4'), rig.isEnabled('Digit 5')];
    expect(digits()).toEqual([false, true]);
    rig.click('Row 1 column 1: 4', 'Digit 5');
    expect(digits()).toEqual([true, false]);
    rig.click('Delete');
    expect(digits()).toEqual([true, true]);
  });

  it('rule 8: CHECK tells the count and lowers the category', () => {
    const { text } = fillTable(started(), [1, 8, 2]).click('Check');
    expect(text).toContain('2 of your numbers are right');
    expect(text).toContain('Category 8');
  });

  it('rules 9 and 10: MARK, ORIG, << and >> move through positions', () => {
    const rig = started().press('1').click('Mark').press('2');
    expect(rig.isEnabled('Forward')).toBe(false);
    expect(['Orig', 'Back', 'Forward'].map((name) => tableOf(rig.click(name))[0])).toEqual([
      1, 2, 1,
    ]);
  });

  it('rules 11 and 12: SHOW in mid-play loses, with no score and only NEW active', () => {
    const rig = started().press('9').click('Show', 'Give up');
    expect(tableOf(rig)).toEqual(AUTHORS_SOLUTION);
    expect(active(rig)).toEqual(['New']);
    expect(rig.records.hiscores).toEqual([]);
  });

  it('rule 12: NEW in mid-play makes another puzzle', () => {
    const rig = started().press('9').wait(2000);
    const { puzzle } = rig.state.game;
    expect(rig.click('New', 'New one').state.game.puzzle).not.toEqual(puzzle);
    expect(rig.text).toContain('Time 00:00');
  });

  it('rule 13: a wrong table says so and play goes on; a right one stops the clock', () => {
    const rig = fillTable(started(), [1, 8, 9, 2, 4, 7, 5, 6, 3]);
    expect(rig.text).toContain('That is not right.');
    fillTable(rig.wait(4000).click('Back', 'Back'), AUTHORS_SOLUTION);
    expect(rig.text).toContain('Solved');
    expect(rig.wait(5000).text).toMatch(/Time 00:04\s+Category 9/);
  });

  it('rule 13: a full line says whether it is true, for nothing', () => {
    const rig = fillTable(started(), [3, 8]);
    expect(rig.text).not.toMatch(/True|False/);
    expect(fillTable(rig, [0, 0, 9]).text).toContain('Row 1 is false: 3-8=-5, -5+9=4, not 2.');
    expect(rig.text).toContain('Across 1: 3 minus 8 plus 9 equals 2. False: it comes to 4');
    // True, though not the solution's row: only CHECK knows that.
    expect(rig.press('7').text).toContain('Row 1 is true.');
    expect(rig.text).toContain('Across 1: 3 minus 8 plus 7 equals 2. True');
    expect([rig.cues.slice(-2), rig.state.game.checks]).toEqual([['wrong', 'right'], 0]);
    expect(rig.click('Check').text).toContain('1 of your numbers is right');
    expect(rig.click('Delete').text).not.toMatch(/True|False/);
  });

  it('rule 14: Ctrl-S lists name, time, category and score', () => {
    const rig = started().click('Check');
    rig.time += 300_000;
    fillTable(rig, AUTHORS_SOLUTION).press('Enter').type('Eleni').press('Enter', 'Enter');
    expect(rig.reloaded(address).press('Ctrl+s').text).toMatch(/Eleni\D+05:00\D+8\D+25600/);
  });

  it('rule 16: the menu has information, written and spoken, the hiscores and exit', () => {
    const rig = started();
    const command = (label) =>
      rig.station
        .view()
        .screen.menus.flatMap(({ commands }) => commands)
        .find((each) => label.test(each.label)).intent;
    rig.station.send(command(/About/));
    expect(rig.spoken.at(-1)).toContain('Vassiliou');
    expect(rig.text).toContain('Vassiliou');
    rig.press('Enter').station.send(command(/Hiscores/));
    expect(rig.text).toContain('None yet');
    rig.press('Enter').station.send(command(/Exit/));
    expect(rig.station.activity).toBeNull();
  });

  it('rule 17: speaks at each event, and shows what it says', () => {
    const rig = new Rig(address);
    const says = (words) => {
      expect(rig.spoken.at(-1)).toMatch(words);
      expect(oneLine(rig.text)).toContain(rig.spoken.at(-1));
    };
    says(/Welcome/);
    rig.click('New');
    says(/new puzzle/);
    rig.click('Start', 'Check');
    says(/^0 /);
    rig.click('Show');
    says(/solution/);
    fillTable(rig.click('New', 'Start').wait(2000), rig.state.game.solution);
    says(/Solved in 2 seconds.*hiscore/);
  });

  it.each([
    ['that needs fractions', FRACTION_PUZZLE, FRACTION_SOLUTION],
    ['with two solutions, one way', TWO_WAY_PUZZLE, TWO_WAY_SOLUTIONS[0]],
    ['with two solutions, the other way', TWO_WAY_PUZZLE, TWO_WAY_SOLUTIONS[1]],
  ])('checks and solves a linked table %s', (_, puzzle, solution) => {
    const rig = fillTable(started(puzzle), solution.slice(0, 8)).click('Check');
    expect(rig.text).toContain('8 of your numbers are right');
    expect(fillTable(rig, solution).text).toContain('Solved');
  });

  it('refuses a linked table with no solution, and still works', () => {
    const rig = ready(IMPOSSIBLE_PUZZLE);
    expect(rig.notices).toEqual([expect.stringContaining('no solution')]);
    expect(rig.click('New', 'Start').state.game.phase).toBe('playing');
  });
});

describe('first words', () => {
  it('the example sum uses the times sign of the table', () => {
    const rig = new Rig('?game=arithmomania').press('F1').click('Rules');
    expect(rig.text).toContain('3-1×5 is 10');
  });

  it('the EASY requester has a way out for the mouse as well as the keyboard', () => {
    expect(new Rig('?game=arithmomania').click('New', 'Easy').text).toContain(
      'Close this, or press Enter.',
    );
  });
});

describe('slips', () => {
  const playing = () => new Rig(`?puzzle=${AUTHORS_PUZZLE}`).press('s', '4');

  it('after DELETE, a number and then a gap fills that gap', () => {
    const rig = playing().click('Row 1 column 1: 4', 'Delete', 'Digit 7', 'Row 2 column 2: empty');
    expect(tableOf(rig)).toEqual([0, 0, 0, 0, 7, 0, 0, 0, 0]);
  });

  it('a number that is used already says where it is', () => {
    expect(playing().press('ArrowRight', '4').text).toContain('The 4 is in row 1 column 1.');
  });
});

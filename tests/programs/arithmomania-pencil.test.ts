import { describe, expect, it } from 'vitest';
import { marksIn } from '../../src/programs/arithmomania/pencil';
import { AUTHORS_PUZZLE, AUTHORS_SOLUTION, fillTable } from '../support/arithmomania-situations';
import { MACHINE_IDS, tableOf } from '../support/play';
import { Rig } from '../support/rig';

const ADDRESS = `?puzzle=${AUTHORS_PUZZLE}`;
const started = (machine = 'amiga') => new Rig(`${ADDRESS}&machine=${machine}`).press('s');
const marks = (rig) => [0, 1].map((cell) => marksIn(rig.state, cell).join(''));
/** 1, 2 and 5 in the first gap, 2 and 8 in the second, and the pen in hand. */
const marked = () => started().press(...'p521', 'ArrowRight', ...'28p');

describe.each(MACHINE_IDS)('pencil marks on the %s', (machine) => {
  it('are made and unmade by picks in either order, and leave the cell empty', () => {
    const rig = started(machine).click('Pencil', 'Digit 8', 'Row 1 column 2: empty');
    rig.click('Row 1 column 1: empty', 'Digit 5', 'Digit 1', 'Digit 3', 'Digit 5');
    expect([marks(rig), tableOf(rig).join('')]).toEqual([['13', '8'], '000000000']);
    expect(rig.text).toContain(
      'Across 1: gap (pencilled 1 or 3) minus gap (pencilled 8) plus gap equals 2',
    );
    expect(rig.text).toContain('Pencilled: 1 3.');
    expect(marks(rig.click('Delete'))).toEqual(['', '8']);
    expect(tableOf(rig.click('Pen', 'Digit 4'))[0]).toBe(4);
  });

  it('each look different', () => {
    const rig = started(machine).press('p');
    const pictures = [...'123456789'].map((digit) => {
      rig.press(digit, 'ArrowDown');
      const picture = Buffer.from(rig.station.picture().framebuffer.pixels).toString('latin1');
      rig.press('ArrowUp', digit);
      return picture;
    });
    expect(new Set(pictures).size).toBe(9);
  });
});

describe('pencil marks', () => {
  it('are hidden by a placed number, and come back however it goes', () => {
    expect(marks(marked().press('2'))).toEqual(['15', '']);
    for (const key of ['<', 'o', 'Delete'])
      expect(marks(marked().press('2', key)), key).toEqual(['125', '28']);
    expect(marks(marked().press('2', '<', '>'))).toEqual(['15', '']);
  });

  it('are no step, and no part of a marked position', () => {
    const rig = marked();
    expect(rig.isEnabled('Back')).toBe(false);
    rig.press('m', '9', '<', 'p', '7');
    expect([rig.isEnabled('Forward'), marks(rig.press('o'))]).toEqual([true, ['125', '278']]);
  });

  it('go only in a gap', () => {
    const rig = started().press('1', 'p', '2');
    expect([tableOf(rig)[0], rig.state.news]).toEqual([1, 'Only a gap takes pencil marks.']);
  });

  it('are saved, cost nothing, and are asked about before NEW drops them', () => {
    const rig = marked().reloaded(ADDRESS);
    expect(marks(rig)).toEqual(['125', '28']);
    expect(marks(marked().click('New', 'New one', 'Start'))).toEqual(['', '']);
    expect(fillTable(rig, AUTHORS_SOLUTION).records.hiscores).toMatchObject([
      { category: 9, score: 72900 },
    ]);
  });
});

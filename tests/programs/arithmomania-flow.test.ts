import { describe, expect, it } from 'vitest';
import { solve } from '../../src/games/arithmomania/solver';
import { FIRST_PUZZLE } from '../../src/programs/arithmomania/first-table';
import {
  AUTHORS_PUZZLE,
  fromFrontPage,
  newcomer,
  solveByKeys,
} from '../support/arithmomania-situations';
import { FRACTION_PUZZLE, MACHINE_IDS, tableOf } from '../support/play';
import { Rig } from '../support/rig';

const GAME = '?game=arithmomania';
const status = (rig) => rig.station.view().screen.status;
const defaults = (rig) =>
  rig.parts
    .filter(({ keys, disabled }) => keys?.includes('Enter') && !disabled)
    .map(({ name }) => name);

describe('the first table', () => {
  it.each(MACHINE_IDS)('on the %s, teaches left to right with one press a gap', (machine) => {
    const rig = newcomer(machine);
    expect(rig.text).toContain('Across 1: 1 plus 2 times gap equals 9');
    expect(status(rig.click('Digit 4'))).toContain('Left to right, 1+2=3, 3×4=12, not 9.');
    expect(status(rig.click('Digit 3'))).toContain('downwards');
    expect(status(rig.click('Digit 4', 'Digit 9', 'Digit 8'))).toMatch(/^Solved/);
    expect([rig.records.hiscores, defaults(rig)]).toEqual([[], ['New']]);
  });

  it('has one solution', () => {
    expect(solve(FIRST_PUZZLE)).toHaveLength(1);
  });

  it('follows a player who fills the gaps in another order', () => {
    const rig = newcomer('st').click('Row 3 column 3: empty', 'Digit 3');
    expect(status(rig)).toContain('The 3 belongs in another gap.');
    expect(status(rig.click('Digit 8'))).toContain('1+2 is 3');
    expect(status(rig.press(...'349'))).toMatch(/^Solved/);
  });
});

describe('the front page', () => {
  it.each([
    ['solved', (rig) => rig.press(...'3498')],
    ['given up', (rig) => rig.press('w')],
    ['dropped', (rig) => rig.press('n')],
  ])('leads to an ordinary table, started, once the first is %s', (_, finish) => {
    const rig = fromFrontPage(finish(newcomer('amiga')).reloaded(''));
    expect(rig.text).toMatch(/Category 9$/m);
    expect(tableOf(rig.press('5'))).toEqual([5, 0, 0, 0, 0, 0, 0, 0, 0]);
  });

  it('keeps the table that it has started, and its clock, through a reload', () => {
    const rig = fromFrontPage(new Rig(GAME).press('n').reloaded('')).wait(6000);
    const again = rig.reloaded(GAME);
    expect(again.state.game).toEqual(rig.state.game);
    expect(again.text).toMatch(/Time 00:0[56]/);
  });

  it('is not a desktop, where only NEW is active', () => {
    const rig = new Rig('?machine=amiga');
    rig.station.send({ type: 'system/launch', program: 'arithmomania' });
    expect(rig.wait(60_000).click('Play').state.game).toBeNull();
  });
});

describe('an ending', () => {
  const won = (query = `?puzzle=${AUTHORS_PUZZLE}`, options = {}) =>
    solveByKeys(new Rig(query, options).press('s'));

  it('with a hiscore leads to the name, then to the list, then to NEW, even as it moves', () => {
    const rig = won(undefined, { moves: true });
    expect([rig.state.dialog, defaults(rig)]).toEqual([null, ['Sign hiscore']]);
    expect(rig.press('Enter').type('Eleni').press('Enter').text).toContain('Name Eleni');
    expect(defaults(rig.press('Enter'))).toEqual(['New']);
  });

  it('keeps a hiscore that is not signed', () => {
    expect(won().press('n', 'Ctrl+s').text).toMatch(/Anonymous.*72900/);
  });

  it('of a daily leads on to its result', () => {
    const rig = won(`${GAME}&seed=daily-2026-12-25`).press('Enter', 'Enter', 'Enter');
    expect(defaults(rig)).toEqual(['Copy result']);
    expect(rig.press('Enter').effects.at(-1)).toMatchObject({
      type: 'share',
      text: expect.stringContaining('solved in'),
    });
  });

  it('works all six sums from left to right, fractions included', () => {
    const { nodes, motions } = won(`?puzzle=${FRACTION_PUZZLE}`).station.view().screen;
    const shown = new Set();
    const brush = { fill() {}, large: (_, text) => shown.add(text) };
    const readout = nodes.find(({ id }) => id === 'readout');
    for (let at = 0; at < motions[0].milliseconds; at += 180)
      motions[0].pose(readout, at).draw(brush);
    expect([...shown].slice(0, 12).join(' ')).toBe(
      '7÷3=7/3 7/3×9=21 1÷2=1/2 1/2×4=2 5×6=30 30×8=240 7×1=7 7+5=12 3÷2=3/2 3/2×6=9 9÷4=9/4 9/4×8=18',
    );
    expect([...shown].at(-1)).toBe('SOLVED! 72900');
  });
});

import { describe, expect, it } from 'vitest';
import { arithmomania } from '../../src/programs/arithmomania/arithmomania';
import { cellsOf } from '../../src/programs/arithmomania/screens/table';
import { answering } from '../../src/ui/intents';
import { DEAD_END_SEED, hintUntil, solveByKeys } from '../support/arithmomania-situations';
import { Rig } from '../support/rig';
import { MACHINE_IDS, TWO_WAY_PUZZLE } from '../support/play';
import { AUTHORS_PUZZLE } from '../support/situations';

const open = (link = '') => new Rig(`?game=arithmomania&${link}`);
const linkOf = (rig) => arithmomania.links?.toShare(rig.press('s').state);
const command = (rig, label) =>
  rig.station
    .view()
    .screen.menus.flatMap(({ commands }) => commands)
    .find((each) => each.label === label);
function copied(rig) {
  rig.station.send(command(rig, 'Copy result').intent);
  return rig.effects.findLast(({ type }) => type === 'share');
}

describe.each(MACHINE_IDS)('HINT on the %s', (machine) => {
  it('is active only in play, shows what it says, and leads to a win with no score', () => {
    const rig = open(`machine=${machine}`);
    const isActive = () => rig.isEnabled('Hint');
    expect(isActive()).toBe(false);
    rig.press('n', 'h');
    expect([isActive(), rig.state.practice]).toEqual([false, false]);
    expect(rig.press('s', 'h', 'Enter').state.practice).toBe(false);
    rig.press('h', 'y');
    for (let presses = 0; presses < 80 && isActive(); presses++) {
      const said = rig.press('h').spoken.at(-1);
      const { lines } = rig.station.view().screen.nodes.find(({ id }) => id === 'status');
      expect(lines.join(' ')).toContain(said);
      const [, digit] = /must be (\d)\./.exec(said) ?? [];
      if (digit) rig.press(digit);
    }
    expect(rig.text).toMatch(/Solved.*Practice only/);
    expect(rig.records.hiscores).toEqual([]);
  });
});

describe('REREAD', () => {
  const status = (rig) => rig.station.view().screen.status;

  it('goes back through the steps told, and HINT forward again', () => {
    const rig = open(`seed=${DEAD_END_SEED}`).press('s');
    expect(rig.isEnabled('Reread')).toBe(false);
    const told = [rig.press('h', 'y'), 0, 0].map((first) => status(first || rig.press('h')));
    expect([...'rrrrh'].map((key) => status(rig.press(key)))).toEqual(
      [1, 0, 2, 1, 2].map((step) => told[step]),
    );
    expect(rig.text).toContain('Step 3 of 10');
  });

  it('outlasts CHECK, the pencil and a reload, but not a move', () => {
    const address = `?game=arithmomania&seed=${DEAD_END_SEED}`;
    const rig = new Rig(address).press('s', 'h', 'y', 'h');
    const second = status(rig);
    expect(status(rig.press('p', '4', 'p'))).toBe(second);
    expect(status(rig.press('c').reloaded(address).click('Reread'))).toBe(second);
    expect(rig.press('1').isEnabled('Reread')).toBe(false);
  });

  it('has a dead end on the table, where no number has been placed', () => {
    const rig = hintUntil(open(`seed=${DEAD_END_SEED}`).press('s', 'h', 'y'), /A dead end/);
    expect(
      cellsOf(rig.state)
        .slice(6)
        .map(({ tried }) => tried),
    ).toEqual(['6?', '1?', '8?']);
    expect(rig.text.match(/: empty/g)).toHaveLength(9);
  });
});

describe('practice', () => {
  it('outlasts stepping back and a reload, follows the link, and ends with NEW', () => {
    const rig = open().press('n', 's', '1', 'h', 'y', '<').reloaded('?game=arithmomania');
    expect(rig.text).toContain('Category 9  Practice');
    expect(rig.reloaded(`?game=arithmomania&puzzle=${linkOf(rig).puzzle}`).text).toContain(
      'Practice',
    );
    expect(rig.press('n', 'y').text).not.toContain('Practice');
  });

  it('is what a game becomes when its own link is used to see the answer', () => {
    const rig = open().press('n', 's');
    const other = rig.reloaded(`?game=arithmomania&puzzle=${linkOf(rig).puzzle}`).press('s', 'w');
    expect(solveByKeys(other.reloaded('?game=arithmomania')).records.hiscores).toEqual([]);
  });
});

describe('the daily puzzle', () => {
  it('is pinned to its date, and leaves the ordinary game waiting', () => {
    const rig = open().press('n', 's', '5');
    const { game } = rig.state;
    expect(rig.press('Ctrl+d').text).toContain('Category 9  Daily');
    expect(rig.reloaded('?game=arithmomania').state.game).toEqual(game);
    expect(linkOf(rig).puzzle).toMatchInlineSnapshot(`"maaaamammmms,43,14,30,32,15,26"`);
    expect(linkOf(open('seed=daily-2026-12-25'))).toEqual(linkOf(rig));
    expect(command(rig, 'Copy result').disabled).toBe(true);
  });

  it.each([
    ['solved in 05:00, category 8, score 25600.', (b) => solveByKeys(b.press('c'))],
    ['solved in 05:00, category 9, no score (practice).', (b) => solveByKeys(b.press('h', 'y'))],
    ['gave up after 05:00, category 9, no score.', (b) => b.press('w', 'y')],
  ])('copies "%s"', (result, finish) => {
    const rig = open().press('Ctrl+d', 's');
    rig.time += 300_000;
    rig.date = '2026-12-26';
    expect(copied(finish(rig))).toEqual({
      type: 'share',
      link: { seed: 'daily-2026-12-25' },
      text: `Daily Arithmomania 2026-12-25: ${result}`,
    });
  });

  it.each([
    ['Under 2 min', '01:59, category 9', 119_999, solveByKeys],
    ['Under 5 min', '02:00, category 8', 120_000, (b) => solveByKeys(b.press('c'))],
    ['Longer', '20:00, category 9', 1_200_000, solveByKeys],
    ['With help', '00:30, category 9, with help', 30_000, (b) => solveByKeys(b.press('h', 'y'))],
    ['Not solved', 'not solved', 0, (b) => b.press('w', 'y')],
  ])('counts as "%s" for "%s"', (band, text, time, finish) => {
    const { result, bands } = arithmomania.links.daily;
    const rig = open().press('Ctrl+d', 's');
    expect(result(rig.state)).toBeNull();
    rig.time += time;
    expect(result(finish(rig).state)).toEqual({ band: bands.indexOf(band), text });
  });

  it('is not offered in a kiosk', () => {
    const rig = open('seed=daily-2026-12-25');
    rig.isKiosk = true;
    expect(rig.press('s', 'w', 'y').text).not.toContain('Copy result');
    expect(command(rig, 'Copy result') ?? command(rig, 'Daily puzzle')).toBeUndefined();
  });
});

describe('a shared link', () => {
  it('gives the very table', () => {
    const rig = open();
    expect(linkOf(rig)).toBeNull();
    expect(arithmomania.links?.toShare(rig.press('n').state)).toBeNull();
    const { puzzle } = linkOf(rig);
    expect(open(`puzzle=${puzzle}`).state.game.puzzle).toEqual(rig.state.game.puzzle);
    expect(linkOf(open(`puzzle=${AUTHORS_PUZZLE}`))).toEqual({ puzzle: AUTHORS_PUZZLE });
  });

  it('keeps its meaning', () => {
    expect(['cabinet', 'a', 'a/2'].map((seed) => linkOf(open(`seed=${seed}`)).puzzle))
      .toMatchInlineSnapshot(`
      [
        "aamaasasaasa,15,27,10,-4,16,1",
        "mmamasmasmma,21,117,0,9,-2,33",
        "aasmsdmsssma,12,2,-1,12,-8,8",
      ]
    `);
  });
});

it.each(['', 'seed=cabinet', `puzzle=${TWO_WAY_PUZZLE}`])(
  'the computer solves "%s" in about 30 s, with no score',
  (link) => {
    const rig = open(link);
    const began = rig.time;
    for (let moves = 0; moves < 40; moves++) {
      const move = arithmomania.autoplay(rig.state);
      if (!move) break;
      rig.time += move.after;
      rig.station.send(move.intent);
      rig.station.send(answering(true));
    }
    expect(arithmomania.autoplay(rig.state)).toBeNull();
    expect(rig.state).toMatchObject({ game: { phase: 'won' }, dialog: null });
    expect(rig.records.hiscores).toEqual([]);
    expect(Math.abs(rig.time - began - 30_000)).toBeLessThan(5000);
  },
);

import { describe, expect, it } from 'vitest';
import { arithmomania } from '../../src/programs/arithmomania/arithmomania';
import { answering } from '../../src/ui/intents';
import { solveByKeys } from '../support/arithmomania-situations';
import { Bench } from '../support/bench';
import { MACHINE_IDS, TWO_WAY_PUZZLE } from '../support/play';
import { AUTHORS_PUZZLE } from '../support/situations';

const open = (link = '') => new Bench(`?game=arithmomania&${link}`);
const linkOf = (bench) => arithmomania.shareLink(bench.press('s').state);
const command = (bench, label) =>
  bench.runtime
    .view()
    .screen.menus.flatMap(({ commands }) => commands)
    .find((each) => each.label === label);
function copied(bench) {
  bench.runtime.send(command(bench, 'Copy result').intent);
  return bench.effects.findLast(({ type }) => type === 'share');
}

describe.each(MACHINE_IDS)('HINT on the %s', (machine) => {
  it('is active only in play, shows what it says, and leads to a win with no score', () => {
    const bench = open(`machine=${machine}`);
    const isActive = () => bench.isEnabled('Hint');
    expect(isActive()).toBe(false);
    bench.press('n', 'h');
    expect([isActive(), bench.state.practice]).toEqual([false, false]);
    expect(bench.press('s', 'h', 'Enter').state.practice).toBe(false);
    bench.press('h', 'y');
    for (let presses = 0; presses < 80 && isActive(); presses++) {
      const said = bench.press('h').spoken.at(-1);
      const { lines } = bench.runtime.view().screen.nodes.find(({ id }) => id === 'status');
      expect(lines.join(' ')).toContain(said);
      const [, digit] = /must be (\d)\./.exec(said) ?? [];
      if (digit) bench.press(digit);
    }
    expect(bench.text).toMatch(/Solved.*Practice only/);
    expect(bench.records.hiscores).toEqual([]);
  });
});

describe('practice', () => {
  it('outlasts stepping back and a reload, follows the link, and ends with NEW', () => {
    const bench = open().press('n', 's', '1', 'h', 'y', '<').reloaded('?game=arithmomania');
    expect(bench.text).toContain('Category 9  Practice');
    expect(bench.reloaded(`?game=arithmomania&puzzle=${linkOf(bench).puzzle}`).text).toContain(
      'Practice',
    );
    expect(bench.press('n', 'y').text).not.toContain('Practice');
  });

  it('is what a game becomes when its own link is used to see the answer', () => {
    const bench = open().press('n', 's');
    const other = bench
      .reloaded(`?game=arithmomania&puzzle=${linkOf(bench).puzzle}`)
      .press('s', 'w');
    expect(solveByKeys(other.reloaded('?game=arithmomania')).records.hiscores).toEqual([]);
  });
});

describe('the daily puzzle', () => {
  it('is pinned to its date, and leaves the ordinary game waiting', () => {
    const bench = open().press('n', 's', '5');
    const { game } = bench.state;
    expect(bench.press('Ctrl+d').text).toContain('Category 9  Daily');
    expect(bench.reloaded('?game=arithmomania').state.game).toEqual(game);
    expect(linkOf(bench).puzzle).toMatchInlineSnapshot(`"maaaamammmms,43,14,30,32,15,26"`);
    expect(linkOf(open('seed=daily-2026-12-25'))).toEqual(linkOf(bench));
    expect(command(bench, 'Copy result').disabled).toBe(true);
  });

  it.each([
    [
      'solved in 05:00, category 8, score 25600.',
      (b) => solveByKeys(b.press('c')).press('Enter', 'Enter'),
    ],
    ['solved in 05:00, category 9, no score (practice).', (b) => solveByKeys(b.press('h', 'y'))],
    ['gave up after 05:00, category 9, no score.', (b) => b.press('w', 'y')],
  ])('copies "%s"', (result, finish) => {
    const bench = open().press('Ctrl+d', 's');
    bench.time += 300_000;
    bench.date = '2026-12-26';
    expect(copied(finish(bench))).toEqual({
      type: 'share',
      link: { seed: 'daily-2026-12-25' },
      text: `Daily Arithmomania 2026-12-25: ${result}`,
    });
  });

  it('is not offered in a kiosk', () => {
    const bench = open('seed=daily-2026-12-25');
    bench.isKiosk = true;
    expect(bench.press('s', 'w', 'y').text).not.toContain('Copy result');
    expect(command(bench, 'Copy result') ?? command(bench, 'Daily puzzle')).toBeUndefined();
  });
});

describe('a shared link', () => {
  it('gives the very table', () => {
    const bench = open();
    expect(linkOf(bench)).toBeNull();
    expect(arithmomania.shareLink(bench.press('n').state)).toBeNull();
    const { puzzle } = linkOf(bench);
    expect(open(`puzzle=${puzzle}`).state.game.puzzle).toEqual(bench.state.game.puzzle);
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
    const bench = open(link);
    const began = bench.time;
    for (let moves = 0; moves < 40; moves++) {
      const move = arithmomania.autoplay(bench.state);
      if (!move) break;
      bench.time += move.after;
      bench.runtime.send(move.intent);
      bench.runtime.send(answering(true));
    }
    expect(arithmomania.autoplay(bench.state)).toBeNull();
    expect(bench.state).toMatchObject({ game: { phase: 'won' }, dialog: null });
    expect(bench.records.hiscores).toEqual([]);
    expect(Math.abs(bench.time - began - 30_000)).toBeLessThan(5000);
  },
);

import { expect, it } from 'vitest';
import { nextReload } from '../../../src/cabinet/kiosk/recovery';
import { sum } from '../../../src/common/lists';

const MINUTE = 60_000;
const ERRORS = 100;

/** The reloads of a kiosk that fails `quietMs` after each start, until it gives up. */
function reloadsOf(quietMs) {
  const reloads = [];
  while (reloads.length < ERRORS) {
    const reload = nextReload(reloads.at(-1)?.count ?? 0, quietMs);
    if (!reload) break;
    reloads.push(reload);
  }
  return reloads;
}

it('a rare error costs a visitor a moment and never a game, however often it comes', () => {
  const reloads = reloadsOf(60 * MINUTE);
  expect(reloads).toHaveLength(ERRORS);
  expect(reloads.filter(({ delay, dropsGames }) => delay > 2000 || dropsGames)).toEqual([]);
});

it('a saved game that fails at every start is tried once more, and is gone within a minute', () => {
  const [first, second] = reloadsOf(0);
  expect([first.dropsGames, second.dropsGames]).toEqual([false, true]);
  expect(first.delay + second.delay).toBeLessThan(MINUTE);
});

it.each([0, 10 * MINUTE])(
  'an error %i ms after every start brings longer waits, then none',
  (quietMs) => {
    const delays = reloadsOf(quietMs).map(({ delay }) => delay);
    expect(delays.length).toBeLessThan(10);
    for (const [index, delay] of delays.slice(1).entries())
      expect(delay).toBeGreaterThan(delays[index]);
    // Long enough to outlast a server's restart.
    expect(sum(delays)).toBeGreaterThan(5 * MINUTE);
  },
);

it('a kiosk that has given up tries again after a quiet hour', () => {
  const { count } = reloadsOf(0).at(-1);
  expect(nextReload(count, MINUTE)).toBeNull();
  expect(nextReload(count, 60 * MINUTE)).toMatchObject({ dropsGames: false });
});

import { describe, expect, it } from 'vitest';
import { isWon, LEVELS } from '../../src/games/codebreaker/game';
import { solve } from '../../src/games/codebreaker/solver';
import { linkQuery } from '../../src/runtime/address';
import { Bench } from '../support/bench';
import { crack, MACHINE_IDS, miss, signIn, tryLine } from '../support/play';

const GAME = '?game=codebreaker';
const shared = (bench) => bench.effects.filter(({ type }) => type === 'share');
const commands = (bench) =>
  bench.runtime.view().screen.menus.flatMap((menu) => menu.commands.map(({ label }) => label));

describe.each(MACHINE_IDS)('Code-Breaker coaching on the %s', (machine) => {
  const address = `${GAME}&machine=${machine}`;
  const asAnn = (link = '') => signIn(new Bench(address + link), 'Ann');

  it('a hint fills the line, counts the codes and says that the game is practice', () => {
    const bench = new Bench(address).type('6').click('Hint');
    expect(bench.text).toContain('Practice hint: 1296 codes possible.');
    expect(bench.spoken).toEqual([
      '1296 codes are still possible. Try 1 1 2 2. This game is practice, with no score.',
    ]);
    expect(bench.press('Enter').state.game.guesses).toEqual([[1, 1, 2, 2]]);
    expect(bench.reloaded(address).text).toContain('Practice');
    expect(crack(bench).text).not.toContain('Keep score');
  });

  it('typing replaces a hint, but a digit outside the level leaves it', () => {
    const bench = new Bench(`${address}&seed=a`).press('h').type('3456').press('Enter');
    expect(bench.state.game.guesses).toEqual([[3, 4, 5, 6]]);
    expect(new Bench(address).press('h', '9').state.entry).toEqual([1, 1, 2, 2]);
  });

  it('a named player is asked once, and may refuse', () => {
    const bench = crack(asAnn().press('h', 'Escape')).press('=', 'h', 'y', 'Enter');
    for (let line = 1; line < 6; line++) bench.press('h', 'Enter');
    expect(isWon(bench.state.game)).toBe(true);
    expect(bench.records.players[0].scores).toEqual([624]);
    expect(crack(bench.press('=')).records.players[0].scores).toEqual([624, 624]);
  });

  it('a hinted loss scores nothing, and signing in does not undo a hint', () => {
    const bench = signIn(new Bench(`${address}&seed=a`).press('h'), 'Ann');
    expect(bench.text).toContain('Practice: hint taken');
    expect(miss(bench).press('g', 'y').records.players).toEqual([]);
    expect(bench.text).not.toContain('Score 0');
  });

  it('R reviews a game, but only once it is over', () => {
    const bench = miss(miss(new Bench(address))).press('r');
    expect(bench.state.dialog).toBeNull();
    crack(bench).press('r');
    expect(bench.text).toMatch(/# 1, .*Codes left \d+, Solver 1122, Left \d+/);
    expect(bench.text).toMatch(/# 2, .*Contradicts line 1/);
    expect(bench.reloaded(address).runtime.view().screen.status).toMatch(
      /contradicted line 1\. Line 3 won\. The solver takes \d lines\./,
    );
  });

  it('the daily is at the default level, and leaves a game under way waiting', () => {
    const bench = miss(asAnn('&seed=a&level=8')).press('Ctrl+d');
    expect(bench.reloaded(`${address}&seed=a&level=8`).state.game.guesses).toHaveLength(1);
    expect(bench.runtime.activity.link).toEqual({ seed: 'daily-2026-12-25' });
    expect(bench.state).toMatchObject({ player: 'Ann', game: { level: 6 } });
    expect(bench.text).toContain('Daily 2026-12-25');
  });
});

describe('Code-Breaker sharing', () => {
  const daily = () => new Bench(GAME).press('Ctrl+d');

  it.each([
    ['seed=cabinet', '3263'],
    ['seed=cabinet/2', '4653'],
    ['seed=abc&level=4', '2423'],
    ['seed=abc&level=8', '6658'],
    ['seed=daily-2026-12-25', '4465'],
  ])('%s is always the code %s', (link, code) => {
    expect(new Bench(`${GAME}&${link}`).state.game.code.join('')).toBe(code);
  });

  it.each(['', '&seed=a&level=8'])('Copy link gives a friend the same code (%s)', (link) => {
    const bench = new Bench(GAME + link, { salt: 'mine' });
    bench.runtime.send({ type: 'system/copyLink' });
    const query = linkQuery(shared(bench)[0].link);
    expect(query).not.toContain(bench.state.game.code.join(''));
    expect(new Bench(`${GAME}&${query}`).state.game.code).toEqual(bench.state.game.code);
  });

  it('a daily result has the date, lines, time and pegs', () => {
    const bench = tryLine(daily().press('c'), [1, 1, 2, 2]).wait(65_000);
    expect(shared(crack(bench).press('c'))).toEqual([
      {
        type: 'share',
        link: { seed: 'daily-2026-12-25' },
        text: 'Code-Breaker daily 2026-12-25\n2/6 lines in 01:05\n····\n●●●●',
      },
    ]);
  });

  it('a daily result owns up to a loss and a hint, and there is no second try', () => {
    const bench = daily().press('h', 'y', 'Enter', 'g', 'y', 'c');
    crack(bench.press('=', 'Ctrl+d')).press('c');
    expect(shared(bench).map(({ text }) => text.split('\n')[1])).toEqual([
      'X/6 lines in 00:00 (practice)',
      'X/6 lines in 00:00 (practice)',
    ]);
  });

  it('the next day has a daily of its own', () => {
    const bench = crack(daily());
    bench.date = '2026-12-26';
    expect(bench.press('Ctrl+d').state).toMatchObject({ seed: 'daily-2026-12-26', practice: null });
  });

  it('a daily seed at another level is not the daily', () => {
    const bench = crack(new Bench(`${GAME}&seed=daily-2026-12-25&level=4`));
    expect(shared(bench.press('c'))).toEqual([]);
  });

  it('a kiosk offers neither the daily nor its result', () => {
    const bench = new Bench(`${GAME}&seed=daily-2026-12-24`);
    bench.isKiosk = true;
    crack(bench).press('c', 'd', 'Ctrl+d');
    expect([shared(bench), bench.state.seed]).toEqual([[], 'daily-2026-12-24']);
    expect(bench.text + commands(bench).join()).not.toMatch(/Daily|Copy/);
  });
});

describe('Code-Breaker playing itself', () => {
  function watch({ runtime }) {
    const { activity } = runtime;
    const moves = [];
    while (moves.length < 40) {
      const move = activity.program.autoplay(activity.state, activity.context());
      if (!move) break;
      moves.push(move);
      runtime.send(move.intent);
    }
    return moves;
  }

  it.each(LEVELS)('wins level %i digit by digit, slowly enough to watch', (level) => {
    const bench = new Bench(`${GAME}&seed=show&level=${level}`);
    const moves = watch(bench);
    const { code, guesses } = bench.state.game;
    expect(guesses).toEqual(solve(level, code));
    expect(moves).toHaveLength(5 * guesses.length);
    expect(Math.min(...moves.map(({ after }) => after))).toBeGreaterThanOrEqual(300);
  });

  it('takes over a half-typed line and an open dialog', () => {
    const bench = new Bench(GAME).type('616').press('s');
    watch(bench);
    expect(isWon(bench.state.game)).toBe(true);
  });
});

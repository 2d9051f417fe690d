import { describe, expect, it } from 'vitest';
import { isWon, LEVELS } from '../../src/games/codebreaker/game';
import { solve } from '../../src/games/codebreaker/solver';
import { linkQuery } from '../../src/runtime/address';
import { Rig } from '../support/rig';
import { crack, MACHINE_IDS, miss, signIn, tryLine } from '../support/play';

const GAME = '?game=codebreaker';
const shared = (rig) => rig.effects.filter(({ type }) => type === 'share');
const commands = (rig) =>
  rig.station.view().screen.menus.flatMap((menu) => menu.commands.map(({ label }) => label));

describe.each(MACHINE_IDS)('Code-Breaker coaching on the %s', (machine) => {
  const address = `${GAME}&machine=${machine}`;
  const asAnn = (link = '') => signIn(new Rig(address + link), 'Ann');

  it('a hint fills the line, counts the codes and says that the game is practice', () => {
    const rig = new Rig(address).type('6').click('Hint');
    expect(rig.text).toContain('Practice hint: 1296 codes possible.');
    expect(rig.spoken).toEqual([
      '1296 codes are still possible. Try 1 1 2 2. This game is practice, with no score.',
    ]);
    expect(rig.press('Enter').state.game.guesses).toEqual([[1, 1, 2, 2]]);
    expect(rig.reloaded(address).text).toContain('Practice');
    expect(crack(rig).text).not.toContain('Keep score');
  });

  it('typing replaces a hint, but a digit outside the level leaves it', () => {
    const rig = new Rig(`${address}&seed=a`).press('h').type('3456').press('Enter');
    expect(rig.state.game.guesses).toEqual([[3, 4, 5, 6]]);
    expect(new Rig(address).press('h', '9').state.entry).toEqual([1, 1, 2, 2]);
  });

  it('a named player is asked once, and may refuse', () => {
    const rig = crack(asAnn().press('h', 'Escape')).press('=', 'h', 'y', 'Enter');
    for (let line = 1; line < 6 && !isWon(rig.state.game); line++) rig.press('h', 'Enter');
    expect(isWon(rig.state.game)).toBe(true);
    expect(rig.records.players[0].scores).toEqual([624]);
    expect(crack(rig.press('=')).records.players[0].scores).toEqual([624, 624]);
  });

  it('a hinted loss scores nothing, and signing in does not undo a hint', () => {
    const rig = signIn(new Rig(`${address}&seed=a`).press('h'), 'Ann');
    expect(rig.text).toContain('Practice: hint taken');
    expect(miss(rig).press('g', 'y').records.players).toEqual([]);
    expect(rig.text).not.toContain('Score 0');
  });

  it('R reviews a game, but only once it is over', () => {
    const rig = miss(miss(new Rig(address))).press('r');
    expect(rig.state.dialog).toBeNull();
    crack(rig).press('r');
    expect(rig.text).toMatch(/# 1, .*Codes left \d+, Solver 1122, Left \d+/);
    expect(rig.text).toMatch(/# 2, .*Contradicts line 1/);
    expect(rig.reloaded(address).station.view().screen.status).toMatch(
      /contradicted line 1\. Line 3 won\. The solver takes \d lines\./,
    );
  });

  it('the daily is at the default level, and leaves a game under way waiting', () => {
    const rig = miss(asAnn('&seed=a&level=8')).press('Ctrl+d');
    expect(rig.reloaded(`${address}&seed=a&level=8`).state.game.guesses).toHaveLength(1);
    expect(rig.station.activity.link).toEqual({ seed: 'daily-2026-12-25' });
    expect(rig.state).toMatchObject({ player: 'Ann', game: { level: 6 } });
    expect(rig.text).toContain('Daily 2026-12-25');
  });
});

describe('Code-Breaker sharing', () => {
  const daily = () => new Rig(GAME).press('Ctrl+d');

  it.each([
    ['seed=cabinet', '3263'],
    ['seed=cabinet/2', '4653'],
    ['seed=abc&level=4', '2423'],
    ['seed=abc&level=8', '6658'],
    ['seed=daily-2026-12-25', '4465'],
  ])('%s is always the code %s', (link, code) => {
    expect(new Rig(`${GAME}&${link}`).state.game.code.join('')).toBe(code);
  });

  it.each(['', '&seed=a&level=8'])('Copy link gives a friend the same code (%s)', (link) => {
    const rig = new Rig(GAME + link, { salt: 'mine' });
    rig.station.send({ type: 'system/copyLink' });
    const query = linkQuery(shared(rig)[0].link);
    expect(query).not.toContain(rig.state.game.code.join(''));
    expect(new Rig(`${GAME}&${query}`).state.game.code).toEqual(rig.state.game.code);
  });

  it('a daily result has the date, lines, time and pegs', () => {
    const rig = tryLine(daily().press('c'), [1, 1, 2, 2]).wait(65_000);
    expect(shared(crack(rig).press('c'))).toEqual([
      {
        type: 'share',
        link: { seed: 'daily-2026-12-25' },
        text: 'Code-Breaker daily 2026-12-25\n2/6 lines in 01:05\n····\n●●●●',
      },
    ]);
  });

  it('a daily result owns up to a loss and a hint, and there is no second try', () => {
    const rig = daily().press('h', 'y', 'Enter', 'g', 'y', 'c');
    // The Enter after the code is the ending's Copy result.
    crack(rig.press('=', 'Ctrl+d'));
    expect(shared(rig).map(({ text }) => text.split('\n')[1])).toEqual([
      'X/6 lines in 00:00 (practice)',
      'X/6 lines in 00:00 (practice)',
    ]);
  });

  it('the next day has a daily of its own', () => {
    const rig = crack(daily());
    rig.date = '2026-12-26';
    expect(rig.press('Ctrl+d').state).toMatchObject({ seed: 'daily-2026-12-26', practice: null });
  });

  it('a daily seed at another level is not the daily', () => {
    const rig = crack(new Rig(`${GAME}&seed=daily-2026-12-25&level=4`));
    expect(shared(rig.press('c'))).toEqual([]);
  });

  it('a kiosk offers neither the daily nor its result', () => {
    const rig = new Rig(`${GAME}&seed=daily-2026-12-24`);
    rig.isKiosk = true;
    crack(rig).press('c', 'd', 'Ctrl+d');
    expect([shared(rig), rig.state.seed]).toEqual([[], 'daily-2026-12-24']);
    expect(rig.text + commands(rig).join()).not.toMatch(/Daily|Copy/);
  });
});

describe('Code-Breaker playing itself', () => {
  function watch({ station }) {
    const { activity } = station;
    const moves = [];
    while (moves.length < 40) {
      const move = activity.program.autoplay(activity.state, activity.context());
      if (!move) break;
      moves.push(move);
      station.send(move.intent);
    }
    return moves;
  }

  it.each(LEVELS)('wins level %i digit by digit, slowly enough to watch', (level) => {
    const rig = new Rig(`${GAME}&seed=show&level=${level}`);
    const moves = watch(rig);
    const { code, guesses } = rig.state.game;
    expect(guesses).toEqual(solve(level, code));
    expect(moves).toHaveLength(5 * guesses.length);
    expect(Math.min(...moves.map(({ after }) => after))).toBeGreaterThanOrEqual(300);
  });

  it('takes over a half-typed line and an open dialog', () => {
    const rig = new Rig(GAME).type('616').press('s');
    watch(rig);
    expect(isWon(rig.state.game)).toBe(true);
  });
});

import { describe, expect, it } from 'vitest';
import { range } from '../../../src/common/lists';
import { formatPuzzle } from '../../../src/games/arithmomania/puzzle';
import { initialOf } from '../../../src/questions/question';
import { programNamed } from '../../../src/runtime/catalogue';
import { LINK_SAVES_KEPT } from '../../../src/runtime/storage/saves';
import { Bench } from '../../support/bench';
import { crack, miss, question, signIn, stored } from '../../support/play';
import { AUTHORS_PUZZLE, AUTHORS_SOLUTION, fillTable } from '../../support/situations';

const CODE = '?game=codebreaker';
const QUIZ = '?game=blockbusters';
const TABLE = '?game=arithmomania';
const AUTHORS = `${TABLE}&puzzle=${AUTHORS_PUZZLE}`;

describe('a reload', () => {
  it.each([
    [CODE, '', 'p A Enter 1 2 9 Backspace 2 3 4 Enter . h i Enter 5 s Enter g y ='],
    [QUIZ, '', 'Enter n A Enter Enter q x y Enter Ctrl+u ArrowRight Enter n z Enter Ctrl+g y'],
    [TABLE, 'n e m', 'Enter s 1 ArrowRight 2 m c ArrowDown 3 o < > Ctrl+s Enter w y'],
  ])('of %s resumes exactly after every move', (address, opening, moves) => {
    const bench = new Bench(address).press(...opening.split(' ').filter(Boolean));
    // Arriving at a table that has not been started brings a greeting.
    const snapshot = ({ state, records, runtime }) => ({
      state: state.game?.phase === 'ready' ? { ...state, news: '' } : state,
      records,
      now: runtime.activity.now,
    });
    let saved = bench.state;
    for (const key of moves.split(' ')) {
      bench.wait(1100).press(key);
      const again = bench.reloaded(address);
      const wanted = snapshot(bench);
      if (bench.state === saved) wanted.now = again.runtime.activity.now;
      expect(snapshot(again), key).toEqual(wanted);
      expect(again.notices).toEqual([]);
      saved = bench.state;
    }
  });

  it('loses under five seconds of a clock that was only running', () => {
    expect(new Bench(AUTHORS).press('s').wait(23_000).reloaded(AUTHORS).text).toMatch(
      /Time 00:(19|2[0-3])/,
    );
  });

  it('keeps the board when its file has gone', () => {
    const bench = new Bench(QUIZ).press('Enter', 'Enter');
    expect(bench.reloaded(QUIZ, { files: [] }).text).toBe(bench.text);
  });

  it('Blockbusters rule 3: repeats no page until the file is used up', () => {
    let bench = new Bench(QUIZ).press('Enter');
    const pages = new Set([bench.state.round.page]);
    for (let board = 1; board < 20; board++) {
      bench = bench.reloaded(QUIZ, { salt: `${board}` }).press('Ctrl+g');
      pages.add(bench.state.round.page);
    }
    expect(pages.size).toBe(20);
  });
});

describe('the clock', () => {
  it('stops while the page is hidden, and is saved then', () => {
    const bench = new Bench(AUTHORS).press('s').wait(3000);
    bench.runtime.setVisible(false);
    expect(bench.wait(60_000).reloaded(AUTHORS).text).toContain('Time 00:03');
    bench.runtime.setVisible(true);
    expect(bench.wait(1000).text).toContain('Time 00:04');
  });

  it('stops while the game is left, so that no question times out', () => {
    const bench = new Bench(QUIZ).press('Enter', 'Enter').wait(3000);
    bench.runtime.open(programNamed('codebreaker'), null);
    bench.wait(30_000).runtime.launch(programNamed('blockbusters'));
    expect(bench.text).toContain('12 seconds left');
  });
});

describe('a link', () => {
  it('resumes only its own save', () => {
    const [a, b] = [`${CODE}&seed=a`, `${CODE}&seed=b`];
    const bench = new Bench(CODE).type('1').reloaded(a).type('2').reloaded(b).type('3');
    const entries = [CODE, a, b, `${CODE}&seed=c`].map((address) =>
      bench.reloaded(address).state.entry.join(''),
    );
    expect(entries).toEqual(['1000', '2000', '3000', '0000']);
  });

  it('that leads to a game under way resumes it, with its clock', () => {
    const second = miss(new Bench(`${CODE}&seed=a/2`).wait(7000));
    const bench = crack(second.reloaded(`${CODE}&seed=a`).wait(2000)).press('=');
    expect(bench.state).toEqual(second.state);
    expect(bench.runtime.activity.now).toBe(7000);
  });

  it.each([
    ['codebreaker', ({ state }) => state.game.code.join(''), '3263'],
    [
      'arithmomania',
      ({ state }) => formatPuzzle(state.game.puzzle),
      'aamaasasaasa,15,27,10,-4,16,1',
    ],
    [
      'blockbusters',
      (bench) => bench.press('Enter').state.round.game.board.map(initialOf).join(''),
      'IRWJLAFYBCSMVGHPDEUT',
    ],
  ])('gives everyone the same game of %s, whatever they have played', (game, read, pinned) => {
    const link = `?game=${game}&seed=cabinet`;
    const regular = new Bench(`?game=${game}`, { salt: 'other' }).press('Enter', 'Ctrl+g');
    expect(read(new Bench(link))).toBe(pinned);
    expect(read(regular.reloaded(`${link}&machine=z88`))).toBe(pinned);
    expect(read(new Bench(`${link}s`))).not.toBe(pinned);
  });

  it.each([
    ['cracked', crack, 1],
    ['given up', (bench) => bench.press('g', 'y'), 0],
  ])('to a code that was %s is practice', (_, finish, scores) => {
    const link = `${CODE}&seed=a`;
    const bench = crack(finish(signIn(new Bench(link), 'Ann')).reloaded(link, { replay: true }));
    expect(bench.text).toContain('Practice');
    expect(bench.records.players.flatMap((each) => each.scores)).toHaveLength(scores);
  });

  it.each([
    ['solved', (bench) => fillTable(bench, AUTHORS_SOLUTION), 1],
    ['shown', (bench) => bench.click('Show'), 0],
  ])('to a table that was %s is practice', (_, finish, scores) => {
    const bench = finish(new Bench(AUTHORS).press('s')).reloaded(AUTHORS, { replay: true });
    expect(fillTable(bench.press('s'), AUTHORS_SOLUTION).text).toMatch(/Solved.*Practice/);
    expect(bench.records.hiscores).toHaveLength(scores);
  });

  it('to a table that was seen under its seed is practice', () => {
    const seen = new Bench(`${TABLE}&seed=a`).press('s', 'w');
    expect(seen.reloaded(`?puzzle=${formatPuzzle(seen.state.game.puzzle)}`).text).toContain(
      'Practice',
    );
  });
});

describe('stored data', () => {
  it.each([
    ['codebreaker', '1', { code: [8, 8, 8, 8] }],
    ['codebreaker', '1', { notes: null }],
    ['arithmomania', 'ns', { step: 5 }],
    ['arithmomania', 'ns', { revealed: 7, checks: 5 }],
    ['arithmomania', 'ns', { revealOrder: Array(9).fill(0) }],
  ])('a %s save (keys %s) damaged with %j is set aside', (game, keys, damage) => {
    const bench = new Bench(`?game=${game}`).type(keys);
    Object.assign(bench.documents.get(`save/${game}`).data.state.game, damage);
    const again = bench.reloaded(`?game=${game}`);
    expect(again.notices).toEqual([expect.stringContaining('set aside')]);
    expect(again.documents.has(`damaged/1/save/${game}`)).toBe(true);
    expect(again.runtime.activity.progress).toBe('fresh');
  });

  it.each(['save/codebreaker', 'records/codebreaker'])(
    'a newer %s is untouched by a whole game',
    (key) => {
      const bench = crack(signIn(new Bench(CODE, { documents: stored(key, 'later', 99) }), 'Ann'));
      expect(bench.text).toContain('Cracked');
      expect(bench.documents.get(key)).toEqual({ version: 99, data: 'later' });
      expect(bench.notices).toEqual([expect.stringContaining('newer')]);
    },
  );
});

describe('a game is not lost', () => {
  it.each([
    [CODE, '1 2 3 4 Enter'],
    [TABLE, 's 5'],
  ])("when the day's game is asked for again from %s", (address, moves) => {
    const bench = new Bench(address).press('Ctrl+d', ...moves.split(' '));
    expect(bench.reloaded(address).press('Ctrl+d').state.game).toEqual(bench.state.game);
  });

  it('when an older tab is only looked at', () => {
    const older = miss(new Bench(CODE));
    older.runtime.setVisible(false);
    const newer = miss(miss(new Bench(CODE, { documents: older.documents })));
    older.runtime.setVisible(true);
    older.wait(12_000).runtime.setVisible(false);
    expect(newer.reloaded(CODE).state.game.guesses).toHaveLength(3);
  });

  it("when the day's puzzle is asked for after it is over", () => {
    const bench = new Bench(TABLE).press('Ctrl+d', 's').click('Show', 'Give up');
    const { game } = bench.state;
    expect([game.phase, bench.press('Ctrl+d').state.game]).toEqual(['shown', game]);
  });

  it('when the instructions are read before a win has been claimed', () => {
    const bench = crack(new Bench(CODE));
    bench.runtime.send({ type: 'system/overlay', overlay: 'title' });
    expect(bench.press('Enter').state.dialog).toBeNull();
    expect(bench.text).toContain('Cracked in 1 line');
  });
});

describe.each([
  [CODE, crack, (bench) => bench.press('='), (bench) => miss(miss(bench))],
  [
    TABLE,
    (bench) => bench.press('s', 'w', 'y'),
    (bench) => bench.press('n'),
    (bench) => bench.press('s', '1', '2'),
  ],
])('the daily of %s', (address, finish, again, makeTwoMoves) => {
  const link = `${address}&seed=daily-2026-12-25`;
  const byFrontPage = (bench) => {
    const later = bench.reloaded('?game=editor');
    later.runtime.launch(bench.runtime.activity.program);
    return later;
  };

  it('is kept for good once it is over, and its key, its link and the front page lead to it', () => {
    const bench = finish(new Bench(address).press('Ctrl+d'));
    const { game } = bench.state;
    expect(byFrontPage(bench).press('Enter').state.game).toEqual(game);
    makeTwoMoves(again(bench));
    for (let other = 0; other < LINK_SAVES_KEPT + 5; other++) {
      bench.runtime.open(bench.runtime.activity.program, { seed: `${other}` });
      bench.press('s', '1', 'Escape');
    }
    expect(bench.reloaded(link, { replay: true }).state.game).toEqual(game);
    expect(bench.reloaded(address).press('Ctrl+d').state.game).toEqual(game);
  });

  it('is followed by an ordinary game', () => {
    const bench = makeTwoMoves(again(finish(new Bench(link))));
    expect([bench.runtime.activity.link, byFrontPage(bench).state.game]).toEqual([
      null,
      bench.state.game,
    ]);
  });

  it("is the new day's after midnight", () => {
    const bench = new Bench(address).press('Ctrl+d');
    bench.runtime.view();
    bench.date = '2026-12-26';
    expect(bench.press('Ctrl+d').runtime.activity.link).toEqual({ seed: 'daily-2026-12-26' });
  });
});

describe('links', () => {
  it.each([`${CODE}&seed=a`, `${TABLE}&seed=a`, AUTHORS, `${QUIZ}&seed=a&page=2`])(
    'that are never played leave nothing: %s',
    (address) => {
      const bench = new Bench(address).wait(20_000);
      bench.runtime.setVisible(false);
      expect([...bench.documents.keys()]).toEqual([]);
    },
  );

  it('that were played longest ago are let go, and the ordinary game never', () => {
    const bench = new Bench(CODE).type('1');
    for (const seed of [...range(LINK_SAVES_KEPT), 0, 'x', 'y']) {
      bench.runtime.open(programNamed('codebreaker'), { seed: `${seed}` });
      bench.wait(1000).type('2');
    }
    const isKept = (end) => bench.documents.has(`save/codebreaker${end}`);
    expect(['', '?seed=0', '?seed=1', '?seed=2', '?seed=3'].map(isKept)).toEqual([
      true,
      true,
      false,
      false,
      true,
    ]);
    expect(bench.store.keys('save/')).toHaveLength(LINK_SAVES_KEPT + 1);
  });
});

describe('a clock stands still, with its game out of sight,', () => {
  it.each([
    ['under About', (bench) => bench.press('F10').click('About...')],
    ['under the help', (bench) => bench.press('F1')],
    ['under the hiscores', (bench) => bench.press('Ctrl+s')],
    ['in a shrunken window', (bench) => bench.click('Zoom Arithmomania')],
  ])('%s', (_, cover) => {
    const bench = cover(new Bench(AUTHORS).press('s').wait(3000));
    const { now } = bench.runtime.activity;
    const names = bench
      .wait(9000)
      .runtime.view()
      .scene.layers.flatMap(({ parts }) => parts.map(({ name }) => name));
    expect([bench.runtime.activity.now, names.join().includes('Across 1')]).toEqual([now, false]);
    expect(bench.press('Escape').wait(1000).text).toMatch(/Across 1[^]*Time 00:04/);
  });

  it("under Code-Breaker's name form", () => {
    expect(new Bench(CODE).press('p').wait(9000).press('Escape').text).toContain('00:00');
  });
});

describe('a board that is dealt but not started', () => {
  it.each([`${QUIZ}&seed=a&file=MINE.DAT`, QUIZ])('follows a change to its file: %s', (address) => {
    const file = (answer) => ({
      version: 1,
      data: { questions: Array(20).fill(question(answer)) },
    });
    const bench = new Bench(address, { documents: new Map([['file/MINE.DAT', file('Bee')]]) });
    if (bench.state.dialog) bench.type('mine').press('Enter');
    bench.press('c', 'c', 'c', 'c').documents.set('file/MINE.DAT', file('Cat'));
    expect(bench.reloaded(address).text).toContain('The game opens on C');
    expect(bench.press('Enter').state.round.game.board[0].answer).toBe('Cat');
  });
});

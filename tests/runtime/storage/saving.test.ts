import { describe, expect, it } from 'vitest';
import { range } from '../../../src/common/lists';
import { formatPuzzle } from '../../../src/games/arithmomania/puzzle';
import { initialOf } from '../../../src/questions/question';
import { programNamed } from '../../../src/runtime/catalogue';
import { LINK_SAVES_KEPT } from '../../../src/runtime/storage/saves';
import { Rig } from '../../support/rig';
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
    const rig = new Rig(address).press(...opening.split(' ').filter(Boolean));
    // Arriving at a table that has not been started brings a greeting.
    const snapshot = ({ state, records, station }) => ({
      state: state.game?.phase === 'ready' ? { ...state, news: '' } : state,
      records,
      now: station.activity.now,
    });
    let saved = rig.state;
    for (const key of moves.split(' ')) {
      rig.wait(1100).press(key);
      const again = rig.reloaded(address);
      const wanted = snapshot(rig);
      if (rig.state === saved) wanted.now = again.station.activity.now;
      expect(snapshot(again), key).toEqual(wanted);
      expect(again.notices).toEqual([]);
      saved = rig.state;
    }
  });

  it('loses under five seconds of a clock that was only running', () => {
    expect(new Rig(AUTHORS).press('s').wait(23_000).reloaded(AUTHORS).text).toMatch(
      /Time 00:(19|2[0-3])/,
    );
  });

  it('keeps the board when its file has gone', () => {
    const rig = new Rig(QUIZ).press('Enter', 'Enter');
    expect(rig.reloaded(QUIZ, { files: [] }).text).toBe(rig.text);
  });

  it('Blockbusters rule 3: repeats no page until the file is used up', () => {
    let rig = new Rig(QUIZ).press('Enter');
    const pages = new Set([rig.state.round.page]);
    for (let board = 1; board < 20; board++) {
      rig = rig.reloaded(QUIZ, { salt: `${board}` }).press('Ctrl+g');
      pages.add(rig.state.round.page);
    }
    expect(pages.size).toBe(20);
  });
});

describe('the clock', () => {
  it('stops while the page is hidden, and is saved then', () => {
    const rig = new Rig(AUTHORS).press('s').wait(3000);
    rig.station.setVisible(false);
    expect(rig.wait(60_000).reloaded(AUTHORS).text).toContain('Time 00:03');
    rig.station.setVisible(true);
    expect(rig.wait(1000).text).toContain('Time 00:04');
  });

  it('stops while the game is left, so that no question times out', () => {
    const rig = new Rig(QUIZ).press('Enter', 'Enter').wait(3000);
    rig.station.open(programNamed('codebreaker'), null);
    rig.wait(30_000).station.launch(programNamed('blockbusters'));
    expect(rig.text).toContain('12 seconds left');
  });
});

describe('a link', () => {
  it('resumes only its own save', () => {
    const [a, b] = [`${CODE}&seed=a`, `${CODE}&seed=b`];
    const rig = new Rig(CODE).type('1').reloaded(a).type('2').reloaded(b).type('3');
    const entries = [CODE, a, b, `${CODE}&seed=c`].map((address) =>
      rig.reloaded(address).state.entry.join(''),
    );
    expect(entries).toEqual(['1000', '2000', '3000', '0000']);
  });

  it('that leads to a game under way resumes it, with its clock', () => {
    const second = miss(new Rig(`${CODE}&seed=a/2`).wait(7000));
    const rig = crack(second.reloaded(`${CODE}&seed=a`).wait(2000)).press('=');
    expect(rig.state).toEqual(second.state);
    expect(rig.station.activity.now).toBe(7000);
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
      (rig) => rig.press('Enter').state.round.game.board.map(initialOf).join(''),
      'IRWJLAFYBCSMVGHPDEUT',
    ],
  ])('gives everyone the same game of %s, whatever they have played', (game, read, pinned) => {
    const link = `?game=${game}&seed=cabinet`;
    const regular = new Rig(`?game=${game}`, { salt: 'other' }).press('Enter', 'Ctrl+g');
    expect(read(new Rig(link))).toBe(pinned);
    expect(read(regular.reloaded(`${link}&machine=z88`))).toBe(pinned);
    expect(read(new Rig(`${link}s`))).not.toBe(pinned);
  });

  it.each([
    ['cracked', crack, 1],
    ['given up', (rig) => rig.press('g', 'y'), 0],
  ])('to a code that was %s is practice', (_, finish, scores) => {
    const link = `${CODE}&seed=a`;
    const rig = crack(finish(signIn(new Rig(link), 'Ann')).reloaded(link, { replay: true }));
    expect(rig.text).toContain('Practice');
    expect(rig.records.players.flatMap((each) => each.scores)).toHaveLength(scores);
  });

  it.each([
    ['solved', (rig) => fillTable(rig, AUTHORS_SOLUTION), 1],
    ['shown', (rig) => rig.click('Show'), 0],
  ])('to a table that was %s is practice', (_, finish, scores) => {
    const rig = finish(new Rig(AUTHORS).press('s')).reloaded(AUTHORS, { replay: true });
    expect(fillTable(rig.press('s'), AUTHORS_SOLUTION).text).toMatch(/Solved.*Practice/);
    expect(rig.records.hiscores).toHaveLength(scores);
  });

  it('to a table that was seen under its seed is practice', () => {
    const seen = new Rig(`${TABLE}&seed=a`).press('s', 'w');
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
    const rig = new Rig(`?game=${game}`).type(keys);
    Object.assign(rig.documents.get(`save/${game}`).data.state.game, damage);
    const again = rig.reloaded(`?game=${game}`);
    expect(again.notices).toEqual([expect.stringContaining('set aside')]);
    expect(again.documents.has(`damaged/1/save/${game}`)).toBe(true);
    expect(again.station.activity.progress).toBe('fresh');
  });

  it.each(['save/codebreaker', 'records/codebreaker'])(
    'a newer %s is untouched by a whole game',
    (key) => {
      const rig = crack(signIn(new Rig(CODE, { documents: stored(key, 'later', 99) }), 'Ann'));
      expect(rig.text).toContain('Cracked');
      expect(rig.documents.get(key)).toEqual({ version: 99, data: 'later' });
      expect(rig.notices).toEqual([expect.stringContaining('newer')]);
    },
  );
});

describe('a game is not lost', () => {
  it.each([
    [CODE, '1 2 3 4 Enter'],
    [TABLE, 's 5'],
  ])("when the day's game is asked for again from %s", (address, moves) => {
    const rig = new Rig(address).press('Ctrl+d', ...moves.split(' '));
    expect(rig.reloaded(address).press('Ctrl+d').state.game).toEqual(rig.state.game);
  });

  it('when an older tab is only looked at', () => {
    const older = miss(new Rig(CODE));
    older.station.setVisible(false);
    const newer = miss(miss(new Rig(CODE, { documents: older.documents })));
    older.station.setVisible(true);
    older.wait(12_000).station.setVisible(false);
    expect(newer.reloaded(CODE).state.game.guesses).toHaveLength(3);
  });

  it("when the day's puzzle is asked for after it is over", () => {
    const rig = new Rig(TABLE).press('Ctrl+d', 's').click('Show', 'Give up');
    const { game } = rig.state;
    expect([game.phase, rig.press('Ctrl+d').state.game]).toEqual(['shown', game]);
  });

  it('when the instructions are read before a win has been claimed', () => {
    const rig = crack(new Rig(CODE));
    rig.station.send({ type: 'system/overlay', overlay: 'title' });
    expect(rig.press('Enter').state.dialog).toBeNull();
    expect(rig.text).toContain('Cracked in 1 line');
  });
});

describe.each([
  [CODE, crack, (rig) => rig.press('='), (rig) => miss(miss(rig))],
  [
    TABLE,
    (rig) => rig.press('s', 'w', 'y'),
    (rig) => rig.press('n'),
    (rig) => rig.press('s', '1', '2'),
  ],
])('the daily of %s', (address, finish, again, makeTwoMoves) => {
  const link = `${address}&seed=daily-2026-12-25`;
  const byFrontPage = (rig) => {
    const later = rig.reloaded('?game=editor');
    later.station.launch(rig.station.activity.program);
    return later;
  };

  it('is kept for good once it is over, and its key, its link and the front page lead to it', () => {
    const rig = finish(new Rig(address).press('Ctrl+d'));
    const { game } = rig.state;
    expect(byFrontPage(rig).press('Enter').state.game).toEqual(game);
    makeTwoMoves(again(rig));
    for (let other = 0; other < LINK_SAVES_KEPT + 5; other++) {
      rig.station.open(rig.station.activity.program, { seed: `${other}` });
      rig.press('s', '1', 'Escape');
    }
    expect(rig.reloaded(link, { replay: true }).state.game).toEqual(game);
    expect(rig.reloaded(address).press('Ctrl+d').state.game).toEqual(game);
  });

  it('is followed by an ordinary game', () => {
    const rig = makeTwoMoves(again(finish(new Rig(link))));
    expect([rig.station.activity.link, byFrontPage(rig).state.game]).toEqual([
      null,
      rig.state.game,
    ]);
  });

  it("is the new day's after midnight", () => {
    const rig = new Rig(address).press('Ctrl+d');
    rig.station.view();
    rig.date = '2026-12-26';
    expect(rig.press('Ctrl+d').station.activity.link).toEqual({ seed: 'daily-2026-12-26' });
  });
});

describe('links', () => {
  it.each([`${CODE}&seed=a`, `${TABLE}&seed=a`, AUTHORS, `${QUIZ}&seed=a&page=2`])(
    'that are never played leave nothing: %s',
    (address) => {
      const rig = new Rig(address).wait(20_000);
      rig.station.setVisible(false);
      expect([...rig.documents.keys()]).toEqual([]);
    },
  );

  it('that were played longest ago are let go, and the ordinary game never', () => {
    const rig = new Rig(CODE).type('1');
    for (const seed of [...range(LINK_SAVES_KEPT), 0, 'x', 'y']) {
      rig.station.open(programNamed('codebreaker'), { seed: `${seed}` });
      rig.wait(1000).type('2');
    }
    const isKept = (end) => rig.documents.has(`save/codebreaker${end}`);
    expect(['', '?seed=0', '?seed=1', '?seed=2', '?seed=3'].map(isKept)).toEqual([
      true,
      true,
      false,
      false,
      true,
    ]);
    expect(rig.store.keys('save/')).toHaveLength(LINK_SAVES_KEPT + 1);
  });
});

describe('a clock stands still, with its game out of sight,', () => {
  it.each([
    ['under About', (rig) => rig.press('F10').click('About...')],
    ['under the help', (rig) => rig.press('F1')],
    ['under the hiscores', (rig) => rig.press('Ctrl+s')],
    ['in a shrunken window', (rig) => rig.click('Zoom Arithmomania')],
  ])('%s', (_, cover) => {
    const rig = cover(new Rig(AUTHORS).press('s').wait(3000));
    const { now } = rig.station.activity;
    const names = rig
      .wait(9000)
      .station.view()
      .scene.layers.flatMap(({ parts }) => parts.map(({ name }) => name));
    expect([rig.station.activity.now, names.join().includes('Across 1')]).toEqual([now, false]);
    expect(rig.press('Escape').wait(1000).text).toMatch(/Across 1[^]*Time 00:04/);
  });

  it("under Code-Breaker's name form", () => {
    expect(new Rig(CODE).press('p').wait(9000).press('Escape').text).toContain('00:00');
  });
});

describe('a board that is dealt but not started', () => {
  it.each([`${QUIZ}&seed=a&file=MINE.DAT`, QUIZ])('follows a change to its file: %s', (address) => {
    const file = (answer) => ({
      version: 1,
      data: { questions: Array(20).fill(question(answer)) },
    });
    const rig = new Rig(address, { documents: new Map([['file/MINE.DAT', file('Bee')]]) });
    if (rig.state.dialog) rig.type('mine').press('Enter');
    rig.press('c', 'c', 'c', 'c').documents.set('file/MINE.DAT', file('Cat'));
    expect(rig.reloaded(address).text).toContain('The game opens on C');
    expect(rig.press('Enter').state.round.game.board[0].answer).toBe('Cat');
  });
});

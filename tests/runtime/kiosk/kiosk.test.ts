import { describe, expect, it } from 'vitest';
import { MACHINES } from '../../../src/machines';
import { enterLine, FRESH_BASIC } from '../../../src/machines/z88/basic';
import { parseAddress } from '../../../src/runtime/address';
import { GAMES, machineNamed, programNamed } from '../../../src/runtime/catalogue';
import { Demo } from '../../../src/runtime/kiosk/demo';
import { allowsName } from '../../../src/runtime/kiosk/name-filter';
import { offerOf } from '../../../src/runtime/kiosk/offer';
import { changeOptions } from '../../../src/runtime/kiosk/options';
import { playsOf } from '../../../src/runtime/kiosk/plays';
import { turnsOf } from '../../../src/runtime/kiosk/turns';
import { clearVisitor } from '../../../src/runtime/kiosk/visitor';
import { SUPPLIED_FILES } from '../../../src/runtime/supplied-files';
import { Bench } from '../../support/bench';
import { crack, miss, signIn } from '../../support/play';

function kiosk(query, options = {}) {
  const bench = new Bench(query);
  bench.isKiosk = true;
  changeOptions(bench.store, options);
  return bench;
}

function send(bench, ...intents) {
  for (const intent of intents) bench.runtime.send(intent);
}

const sign = (bench, name) =>
  send(bench, { type: 'open', dialog: 'player' }, { type: 'sign', name }, { type: 'signed' });
const names = (bench) => bench.records.players.map(({ name }) => name);

describe('a visitor', () => {
  it('cannot wipe scores or reach the editor', () => {
    const bench = kiosk('?game=codebreaker');
    crack(signIn(bench, 'Ada'));
    const { state, then } = enterLine(
      { ...FRESH_BASIC, typed: 'GOTO 9999' },
      bench.runtime.session.disk,
    );
    expect([state.lines.at(-1), then]).toEqual(['Write protected', undefined]);
    send(
      bench,
      { type: 'system/wipeScores', program: 'codebreaker' },
      { type: 'system/launch', program: 'editor' },
    );
    bench.runtime.open(programNamed('editor'), null);
    expect(names(bench)).toEqual(['Ada']);
  });

  const fullTable = () => {
    const bench = kiosk('?game=codebreaker');
    for (const name of 'ABCDEFGH')
      crack(name === 'C' ? miss(signIn(bench, name)) : signIn(bench, name));
    return bench;
  };

  it('takes the place of the lowest name, without being asked, and only with a win', () => {
    const bench = fullTable();
    for (const name of 'IJKLMNOP') miss(signIn(bench, name)).press('g', 'y');
    for (const name of 'QRSTUVWX') signIn(bench, name);
    expect(names(bench).join('')).toBe('ABCDEFGH');
    crack(bench);
    expect([names(bench).join(''), bench.state.dialog]).toEqual(['ABDEFGHX', null]);
  });

  it("is cleared, with scores, newer data and the owner's game left", () => {
    const bench = miss(new Bench('?game=codebreaker'));
    bench.isKiosk = true;
    bench.runtime.invalidate();
    expect(bench.state.game.guesses).toEqual([]);
    bench.documents.set('kiosk/save/arithmomania', { version: 99, data: {} });
    miss(signIn(crack(signIn(bench, 'Ada')), 'Left'));
    bench.runtime.reset();
    clearVisitor(bench.store);
    expect(bench.store.keys('kiosk/save/')).toEqual(['kiosk/save/arithmomania']);
    bench.runtime.open(programNamed('codebreaker'), null);
    expect([bench.state.player, names(bench)]).toEqual([null, ['Ada']]);
    expect(bench.reloaded('?game=codebreaker').state.game.guesses).toHaveLength(1);
  });

  it('is counted once for a game, and only in a kiosk', () => {
    for (const isKiosk of [true, false]) {
      const bench = kiosk('?game=codebreaker&machine=st');
      bench.isKiosk = isKiosk;
      send(bench, { type: 'digit', digit: 1 }, { type: 'delete' }, { type: 'digit', digit: 2 });
      expect(playsOf(bench.store, GAMES[0], machineNamed('st'))).toBe(Number(isKiosk));
    }
  });

  it('gets only the files on offer, and never a quizmaster', () => {
    const bench = kiosk('?game=blockbusters', { withheldFiles: ['STANDARD.DAT'] });
    bench.runtime.reset();
    bench.runtime.open(programNamed('blockbusters'), null);
    send(bench, { type: 'accept' }, { type: 'quizmasterWindow' });
    expect([bench.state.round.file, bench.records.rules.answering]).toEqual([
      SUPPLIED_FILES[1].name,
      'typed',
    ]);
    changeOptions(bench.store, { answersFromList: true });
    expect(bench.records.rules.answering).toBe('chosen');
  });
});

describe('the name filter', () => {
  const options = { filterNames: true, blockedWords: ['Poo', 'grüffalo', ' '] };

  it.each(['F.u.c.k', 'sh1t', 'big arse', 'poo', 'aGruffalo'])('refuses %s', (name) => {
    expect(allowsName(name, options)).toBe(false);
    expect(allowsName(name, { ...options, filterNames: false })).toBe(true);
  });

  it.each(['', 'Scunthorpe', 'Yoshito', 'Cassie', 'Nazia', 'Pooja', '李明'])(
    'allows "%s"',
    (name) => expect(allowsName(name, options)).toBe(true),
  );

  it('guards every game', () => {
    const blocked = { blockedWords: ['poo'] };
    const code = kiosk('?game=codebreaker', blocked);
    sign(code, 'poo');
    expect(names(code)).toEqual([]);

    const quiz = kiosk('?game=blockbusters', blocked);
    const draft = { ...quiz.records, names: ['Ada', 'poo'] };
    send(quiz, { type: 'dialog', dialog: { kind: 'players', draft } }, { type: 'accept' });
    expect(quiz.state.dialog.draft.names).toEqual(['Ada', '']);

    const sums = kiosk('?game=arithmomania&seed=a', blocked);
    send(sums, { type: 'act', action: { type: 'start' } });
    sums.state.game.solution.forEach((digit, cell) =>
      send(sums, { type: 'act', action: { type: 'place', cell, digit } }),
    );
    send(sums, { type: 'name', name: 'poo' }, { type: 'dialog', dialog: 'hiscores' });
    expect([sums.records.hiscores[0].name, sums.state.dialog]).toEqual(['', 'name']);
    for (const { effects } of [code, quiz, sums])
      expect(effects).toContainEqual({ type: 'tell', text: 'Please choose another name.' });
  });
});

describe('the attract loop', () => {
  const pairings = (store) =>
    turnsOf(offerOf({ store, isKiosk: () => true }), store)
      .filter(({ kind }) => kind === 'demo')
      .map(({ game, machine }) => `${game.id}/${machine.id}`);

  it('shows a name among the best scores only once it has a score', () => {
    const bench = kiosk('?game=codebreaker');
    const { store } = bench;
    const shown = () =>
      turnsOf(offerOf({ store, isKiosk: () => true }), store)
        .find(({ kind }) => kind === 'scores')
        ?.table.rows.map(({ name }) => name);
    sign(bench, 'Ada');
    expect(shown()).toBeUndefined();
    bench.press(...bench.state.game.code.map(String), 'Enter');
    expect(shown()).toEqual(['Ada']);
  });

  it('has each offered game on each offered machine', () => {
    const { store } = kiosk('?game=codebreaker');
    expect(new Set(pairings(store)).size).toBe(9);
    changeOptions(store, {
      withheldGames: ['codebreaker', 'blockbusters'],
      withheldMachines: ['amiga'],
    });
    expect(pairings(store)).toEqual(['arithmomania/z88', 'arithmomania/st']);
  });

  it.each(GAMES.flatMap((game) => MACHINES.map((machine) => [game.id, machine.id])))(
    'plays %s to its end on the %s',
    (game, machine) => {
      let time = 0;
      const demo = new Demo(programNamed(game), machineNamed(machine), {
        now: () => time,
        timeOfDay: () => '12:00:00',
        today: () => '2026-12-25',
        newSeed: () => machine,
        perform: () => undefined,
        files: () => SUPPLIED_FILES,
      });
      for (let step = 0; step < 5000 && !demo.isOver; step++) {
        time = demo.nextStep;
        demo.step();
      }
      expect(demo.runtime.activity.progress).toBe('over');
    },
  );
});

it.each(['0', '-5', '1.5', 'soon', '', '86401'])('idle=%s gets a message', (idle) => {
  const { address, problems } = parseAddress(`?kiosk=1&idle=${idle}`);
  expect([address.kiosk, address.idle, problems.length]).toEqual([true, undefined, 1]);
});

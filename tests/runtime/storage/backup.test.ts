import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/common/random';
import { parseBackup, restoreBackup, writeBackup } from '../../../src/runtime/storage/backup';
import { GAMES } from '../../../src/runtime/catalogue';
import { changeOptions } from '../../../src/runtime/kiosk/options';
import { saveFile } from '../../../src/runtime/storage/library';
import { changeSettings } from '../../../src/runtime/storage/settings';
import { memoryBackend, Store } from '../../../src/runtime/storage/store';
import { Bench } from '../../support/bench';

const DATE = '2026-12-25';
const storeOf = (entries = []) => new Store(memoryBackend(new Map(entries)), () => undefined);

function usedStore() {
  const { runtime, store } = new Bench('?game=codebreaker&seed=a');
  for (const game of GAMES) {
    runtime.open(game, null);
    for (let move = 0; move < 4; move++)
      runtime.send(game.autoplay(runtime.activity.state, runtime.activity.context()).intent);
  }
  saveFile(store, {
    name: 'ZOO.DAT',
    questions: [{ text: 'Striped?', answer: 'Zebra', alternatives: [] }],
  });
  changeSettings(store, { muted: true });
  changeOptions(store, { idleSeconds: 30 });
  return store;
}

const TEXT = writeBackup(usedStore(), DATE);

it('restores everything in place of what was there, and leaves each lock at home', async () => {
  const from = storeOf([...usedStore().documents, ['kiosk/lock', 'theirs']]);
  const to = storeOf([
    ['file/OLD.DAT', { version: 1, data: { questions: [] } }],
    ['kiosk/lock', 'ours'],
  ]);
  expect(await restoreBackup(to, parseBackup(writeBackup(from, DATE)).backup)).toBeNull();
  expect(to.documents).toEqual(new Map([...from.documents, ['kiosk/lock', 'ours']]));
});

it('can be restored though a record was damaged', () => {
  const store = storeOf([
    ['settings', 'rubbish'],
    ['damaged/1/settings', 1n],
  ]);
  expect([...parseBackup(writeBackup(store, DATE)).backup.documents]).toEqual([
    ['damaged/0/settings', 'rubbish'],
  ]);
});

it.each([
  ['{}', /not a Retro Cabinet backup/],
  [TEXT.slice(0, -10), /cut short/],
  [TEXT.replace('"version":1', '"version":2'), /newer/],
  [TEXT.replace('"settings",{"version":1', '"settings",{"version":2'), /newer/],
  [TEXT.replace('"muted":true', '"muted":3'), /damaged/],
  [TEXT.replace('ZOO.DAT', '../zoo'), /damaged/],
  [TEXT.replace('"settings"', '"kiosk/lock"'), /damaged/],
])('refuses bad backup %#', (text, problem) => expect(parseBackup(text).problem).toMatch(problem));

it('changes nothing when storage fails, or holds newer data', async () => {
  const { backup } = parseBackup(TEXT);
  const full = new Store(
    { ...memoryBackend(), putAll: () => Promise.reject(new Error('full')) },
    () => undefined,
  );
  const newer = storeOf([['settings', { version: 2, data: {} }]]);
  expect(await restoreBackup(full, backup)).toMatch(/could not store/);
  expect(await restoreBackup(newer, backup)).toMatch(/newer/);
  expect(newer.documents.size).toBe(1);
});

it('refuses a mangled backup, or restores one in which every game opens', () => {
  const tokens = TEXT.split(/("[^"]*"|[\w.-]+)/);
  const strays = ['null', '-1', '0', '1e999', '[]', '{}', '""', '"__proto__"', 'true', '7', ''];
  let accepted = 0;
  for (let seed = 0; seed < 600; seed++) {
    const random = seededRandom(`backup ${seed}`);
    const text = tokens
      .with(2 * random(tokens.length >> 1) + 1, strays[random(strays.length)])
      .join('');
    const { backup, problem } = parseBackup(text);
    if (problem) continue;
    accepted++;
    for (const { id } of GAMES) {
      const bench = new Bench(`?game=${id}`, { documents: new Map(backup.documents) });
      bench.runtime.view();
      expect(bench.notices, `seed ${seed}`).toEqual([]);
    }
  }
  expect(accepted).toBeGreaterThan(0);
});

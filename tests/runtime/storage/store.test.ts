import { expect, it } from 'vitest';
import { wholeNumber } from '../../../src/common/format';
import { memoryBackend } from '../../../src/runtime/storage/backend';
import { Store } from '../../../src/runtime/storage/store';

const COUNT = { version: 2, schema: wholeNumber(0) };
const plusOne = (count) => count + 1;

function storeOver(documents) {
  const notices = [];
  return {
    store: new Store(memoryBackend(documents), (message) => notices.push(message)),
    notices,
  };
}

it('applies a change to what another tab has just stored', () => {
  const documents = new Map();
  const [one, other] = [storeOver(documents).store, storeOver(documents).store];
  for (const store of [one, other, one]) store.change('n', COUNT, 0, plusOne);
  expect(other.read('n', COUNT)).toBe(3);
});

it.each([[null], ['text'], [{ data: 1 }], [{ version: 2, data: -1 }]])(
  'sets %j aside, says so once, and carries on',
  (damaged) => {
    const documents = new Map([['n', damaged]]);
    const { store, notices } = storeOver(documents);
    expect(store.read('n', COUNT)).toBeUndefined();
    store.write('n', COUNT, 5);
    expect(Object.fromEntries(documents)).toEqual({
      'damaged/1/n': damaged,
      n: { version: 2, data: 5 },
    });
    expect(notices).toEqual([expect.stringContaining('set aside')]);
  },
);

it('keeps each damaged copy, even one met while writing', () => {
  const documents = new Map([
    ['n', 'second'],
    ['damaged/1/n', 'first'],
  ]);
  storeOver(documents).store.change('n', COUNT, 0, plusOne);
  expect([documents.get('damaged/1/n'), documents.get('damaged/2/n')]).toEqual(['first', 'second']);
});

it.each([
  ['write', (store) => store.write('n', COUNT, 1)],
  ['change', (store) => store.change('n', COUNT, 0, plusOne)],
  ['remove', (store) => (store.read('n', COUNT), store.remove('n'))],
])('%s leaves newer data untouched, and says so once', (_, act) => {
  const documents = new Map([['n', { version: 3, data: 'later' }]]);
  const { store, notices } = storeOver(documents);
  act(store);
  act(store);
  expect([...documents]).toEqual([['n', { version: 3, data: 'later' }]]);
  expect(notices).toEqual([expect.stringContaining('newer')]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { QuizmasterLink } from '../../src/cabinet/quizmaster/link';
import { gameOf, quiz } from '../support/blockbusters-situations';

afterEach(() => vi.unstubAllGlobals());

function linked() {
  const [listeners, posted] = [{}, []];
  vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
  vi.stubGlobal('location', { protocol: 'http:' });
  vi.stubGlobal('window', { opener: null });
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage = (message) => posted.push(message);
    },
  );
  const bench = quiz({ answering: 'aloud' });
  const link = new QuizmasterLink('screen', bench.runtime, () => {});
  const view = () => (link.update(), posted.at(-1).view);
  return { bench, listeners, view };
}

test('cells are picked from a whole board, on which taken ones keep their places', () => {
  const { bench, view } = linked();
  bench.press('q');
  const controls = view().groups.flatMap((group) => group.controls);
  bench.runtime.send(controls.find(({ id }) => id === 'right').intent);
  const board = view().groups.find(({ label }) => label === 'Pick a cell');
  expect(board.controls.map(({ disabled }) => disabled)).toEqual(
    gameOf(bench).owners.map((owner) => owner !== null),
  );
});

test('a game that has gone shows nothing until it comes back', () => {
  const { listeners, view } = linked();
  const before = view();
  listeners.pagehide();
  expect(view()).toBeNull();
  listeners.pageshow();
  expect(view()).toEqual(before);
});

test('the quizmaster sees the time to buzz run down, and no clock while a team answers', () => {
  const { bench, view } = linked();
  const before = view().secondsLeft;
  bench.wait(3000);
  expect(view().secondsLeft).toBe(before - 3);
  bench.press('q');
  expect(view().secondsLeft).toBeNull();
});

test('only taken cells are called so, and no arrows are asked for', () => {
  const { bench, view } = linked();
  bench.press('q').runtime.send({ type: 'judge', isRight: true });
  const { groups, facts } = view();
  const cells = groups.find(({ label }) => label === 'Pick a cell').controls;
  expect(cells.filter(({ name }) => /taken/i.test(name))).toHaveLength(1);
  expect(facts[0].text).toMatch(/^Right!.*\n\w+ picks$/);
});

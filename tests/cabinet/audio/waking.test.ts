import { afterEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../../src/cabinet/audio/speaker';

const { context, started } = vi.hoisted(() => ({
  context: Object.assign(new EventTarget(), { state: 'suspended', resume: async () => {} }),
  started: [],
}));

vi.mock('howler', () => ({
  Howler: { usingWebAudio: true, ctx: context, volume: () => 1 },
  Howl: class {
    constructor(options) {
      started.push(options);
    }
  },
}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a gesture's sound waits for the context, however soon it follows another gesture", () => {
  const page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal('window', page);
  vi.stubGlobal('navigator', {});
  const speaker = new Speaker();
  page.dispatchEvent(new Event('keydown'));
  vi.advanceTimersByTime(900);
  page.dispatchEvent(new Event('click'));
  speaker.play('beep', () => ({ rate: 8000, samples: new Float32Array(8) }));
  vi.advanceTimersByTime(300);
  expect(started).toEqual([]);
  context.state = 'running';
  context.dispatchEvent(new Event('statechange'));
  expect(started).toHaveLength(1);
});

import { afterEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../../src/cabinet/audio/speaker';

vi.mock('howler', () => ({
  Howler: { usingWebAudio: true, ctx: new EventTarget(), volume: vi.fn(), mute: vi.fn() },
}));

afterEach(() => vi.unstubAllGlobals());

test.each([
  [0.5, false, 'playback'],
  [0.5, true, 'ambient'],
  [0, false, 'ambient'],
])('at volume %d, muted %s, an iPhone is asked for %s', (volume, muted, type) => {
  const audioSession = { type: 'auto' };
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { audioSession });
  new Speaker().setVolume(volume, muted);
  expect(audioSession.type).toBe(type);
});

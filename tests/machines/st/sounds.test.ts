import { expect, it } from 'vitest';
import { arranged } from '../../../src/machines/st/arrangement';
import { soundFor } from '../../../src/machines/st/sounds';
import { REGISTER } from '../../../src/machines/st/ym2149';
import { bursts, peakOf, strongestHertz } from '../sound-measures';

it.each([
  ['bell', 'refuse', 2410, 523],
  ['key click', 'key', 2124, 49],
])('sounds the %s as TOS does', (_, cue, hertz, rampMs) => {
  const sound = soundFor(cue);
  expect(Math.abs(strongestHertz(sound) - hertz)).toBeLessThanOrEqual(2);
  // The last of the ramp's 32 steps is silent.
  const [[, end]] = bursts(sound, peakOf(sound) / 1000);
  expect(Math.abs(end - (rampMs * 31) / 32)).toBeLessThan(1.5);
});

it('lends a channel to each drum for a few frames, and gives it back', () => {
  const parts = { melody: 'C5 . . .', bass: 'C3 . . .', chords: 'C . . .', drums: 'k - s -' };
  const frames = arranged({ stepMs: 120, lead: 'brass', ...parts }).map((each) => new Map(each));
  const noisy = (frame) => [0, 1, 2].filter((n) => !(frames[frame].get(REGISTER.mixer) & (8 << n)));
  expect([0, 4, 12, 16].map(noisy)).toEqual([[1], [], [2], []]);
  const periods = [16, 17, 18, 19].map((frame) => frames[frame].get(REGISTER.tonePeriod + 4));
  expect([new Set(periods).size, periods[3]]).toEqual([3, periods[0]]);
});

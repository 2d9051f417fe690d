import { expect, it } from 'vitest';
import { soundFor, titleTune } from '../../../src/machines/st/sounds';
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

it.each([0, 1, 2])('keeps channel %i playing to the end of the title tune', (channel) => {
  const lastNotes = titleTune().at(-4);
  expect(new Map(lastNotes).get(REGISTER.volume + channel)).toBeGreaterThan(0);
});

import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../src/machines/kit/fanfare';
import { hertzOf, parseScore } from '../../src/machines/kit/sound-score';
import { finished } from '../../src/machines/sound';
import { titleOf } from '../../src/runtime/titles';
import { millisecondsOf, wordsOf } from '../../src/ui/tune';
import { GAMES, MACHINES, PROGRAMS } from '../support/catalogue';
import { excerpt, levelAt, peakOf, rmsOf, secondsOf } from './sound-measures';

const TUNES = [...PROGRAMS.map((each) => [each.id, titleOf(each).tune]), ['fanfare', FANFARE]];
const SEMITONE = 2 ** (1 / 12);

test('each game has a tune of its own, of 12 to 20 seconds', () => {
  const tunes = GAMES.map((game) => titleOf(game).tune);
  expect(new Set(tunes.map(({ melody }) => melody)).size).toBe(GAMES.length);
  for (const tune of tunes) expect(Math.abs(millisecondsOf(tune) - 16_000)).toBeLessThan(4000);
});

describe.each(TUNES)('the tune of %s', (_, tune) => {
  test('has parts of one length, within their ranges', () => {
    const { melody, bass, chords, drums, stepMs } = tune;
    const isWithin = (part, low, high) =>
      parseScore(part).every(
        ({ name }) => !name || (hertzOf(name) >= hertzOf(low) && hertzOf(name) <= hertzOf(high)),
      );
    expect([bass, chords, drums].map((part) => wordsOf(part).length)).toEqual(
      Array(3).fill(wordsOf(melody).length),
    );
    expect([isWithin(melody, 'G4', 'G6'), isWithin(bass, 'C2', 'B3')]).toEqual([true, true]);
    expect(drums).toMatch(/^[ksh\s-]+$/);
    expect(stepMs % 20).toBe(0);
  });

  test.each(MACHINES)('is in time, in tune and as loud as a cue on the $name', async (machine) => {
    const sound = finished((await machine.fetchChip()).record(tune));
    expect(secondsOf(sound)).toBeCloseTo(millisecondsOf(tune) / 1000 + 0.03, 1);
    expect(peakOf(sound)).toBeLessThan(0.4);
    expect(rmsOf(sound)).toBeGreaterThan(0.04);
    expect(rmsOf(sound)).toBeLessThan(0.12);
    let start = 0;
    const wrong = parseScore(tune.melody).filter(({ name, steps }) => {
      const heard = excerpt(sound, start, start + Math.min(0.1, (steps * tune.stepMs) / 1000));
      start += (steps * tune.stepMs) / 1000;
      if (!name) return false;
      const hertz = hertzOf(name) / (machine.id === 'z88' ? 2 : 1);
      const [below, own, above] = [-1, 0, 1].map((n) => levelAt(heard, hertz * SEMITONE ** n));
      return own < 0.02 || own < Math.max(below, above);
    });
    expect(wrong).toEqual([]);
  });
});

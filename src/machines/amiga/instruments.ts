import { hertzOf, parseScore, type Note } from '../kit/sound-score';
import { periodFor, toEightBits, type Span } from './paula';

export interface Instrument {
  /** One cycle. The shorter it is, the higher Paula can play it: 16 bytes reach A6. */
  wave: Int8Array;
  /** The share of its volume that a note keeps from one tick to the next. */
  sustain: number;
}

/** One channel's music. */
export interface Voice {
  instrument: Instrument;
  volume: number;
  score: string;
}

const TICK_SECONDS = 0.01;

function waveOf(length: number, harmonics: readonly number[]): Int8Array {
  const cycle = Float32Array.from({ length }, (_, index) =>
    harmonics.reduce(
      (sum, level, harmonic) =>
        sum + level * Math.sin((2 * Math.PI * (harmonic + 1) * index) / length),
      0,
    ),
  );
  const peak = Math.max(...cycle);
  return toEightBits(cycle.map((sample) => sample / peak));
}

export const WOOD: Instrument = { wave: waveOf(16, [1, 0, 0.2]), sustain: 0.55 };
export const BELL: Instrument = { wave: waveOf(16, [1, 0.3, 0, 0.35]), sustain: 0.955 };
export const BRASS: Instrument = { wave: waveOf(32, [1, 0.6, 0.45, 0.3, 0.2]), sustain: 0.985 };
export const REED: Instrument = {
  wave: waveOf(32, [1, 0, 0.5, 0, 0.4, 0, 0.3, 0, 0.2]),
  sustain: 0.995,
};
export const BASS: Instrument = { wave: waveOf(64, [1, 0.7, 0.3, 0.2]), sustain: 0.97 };

/** The register settings, a tick at a time, that play a voice. */
export function spansFor(voice: Voice, ticksPerStep: number): Span[] {
  return parseScore(voice.score).flatMap((note) => noteSpans(note, voice, ticksPerStep));
}

function noteSpans({ name, steps }: Note, voice: Voice, ticksPerStep: number): Span[] {
  const { wave, sustain } = voice.instrument;
  const ticks = steps * ticksPerStep;
  if (name === null) return [{ wave, period: 0, volume: 0, seconds: ticks * TICK_SECONDS }];
  const period = periodFor(hertzOf(name) * wave.length);
  return Array.from({ length: ticks }, (_, tick) => {
    // Dropping over the last two ticks voices repeated notes and softens the cut.
    const release = Math.min(1, (ticks - tick) / 3);
    const volume = Math.round(voice.volume * sustain ** tick * release);
    return { wave, period, volume, seconds: TICK_SECONDS };
  });
}

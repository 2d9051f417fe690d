import type { Cue } from '../ui/cues';
import type { Tune } from '../ui/tune';

/** Mono sound: `rate` samples a second, each from -1 to 1. */
export interface Sound {
  rate: number;
  samples: Float32Array;
}

/** A long sound in the making. It pauses often, so that a page can draw in between. */
export type Recording = Generator<void, Sound>;

/** A machine's sound hardware, and what is played on it. */
export interface Chip {
  soundFor(cue: Cue): Sound | null;
  /** Arranges a tune for the voices that it has. */
  record(tune: Tune): Recording;
  /** Passes speech through it. */
  voice(speech: Sound): Sound;
}

/** For a sound that is short enough to be made all at once. */
export function finished(recording: Recording): Sound {
  let step = recording.next();
  while (!step.done) step = recording.next();
  return step.value;
}

const FADE_SECONDS = 0.001;

export function amplified({ rate, samples }: Sound, gain: number): Sound {
  const output = new Float32Array(samples.length);
  for (let index = 0; index < samples.length; index++) output[index] = (samples[index] ?? 0) * gain;
  return { rate, samples: output };
}

/** A sound that starts or stops away from zero is heard to click. */
export function withFadedEnds({ rate, samples }: Sound): Sound {
  const faded = samples.slice();
  const length = Math.min(Math.round(rate * FADE_SECONDS), Math.floor(faded.length / 2));
  for (let index = 0; index < length; index++) {
    const fromEnd = faded.length - 1 - index;
    faded[index] = ((faded[index] ?? 0) * index) / length;
    faded[fromEnd] = ((faded[fromEnd] ?? 0) * index) / length;
  }
  return { rate, samples: faded };
}

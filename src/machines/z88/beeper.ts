import { withFadedEnds, type Sound } from '../sound';

/** The only pitch that the hardware makes by itself. */
const SYSTEM_HERTZ = 3200;

const TICKS_PER_SECOND = 100;
/** A whole number of samples in each half cycle keeps the system tone free of aliasing. */
const RATE = SYSTEM_HERTZ * 14;
const SAMPLES_PER_TICK = RATE / TICKS_PER_SECOND;
const LEVEL = 0.15;

export interface Beep {
  /** Null is silence. Any pitch but the system's stands for a loop that toggles the speaker bit. */
  hertz: number | null;
  ticks: number;
}

/** The operating system's beep call: a count, a length and a gap, in 10 ms ticks. */
export function beepSequence(count: number, ticks: number, gapTicks = 0): Beep[] {
  const beep = { hertz: SYSTEM_HERTZ, ticks };
  const gap = { hertz: null, ticks: gapTicks };
  return Array.from({ length: count * 2 - 1 }, (_, index) => (index % 2 === 0 ? beep : gap));
}

export function playBeeps(beeps: readonly Beep[]): Sound {
  const totalTicks = beeps.reduce((sum, { ticks }) => sum + ticks, 0);
  const samples = new Float32Array(totalTicks * SAMPLES_PER_TICK);
  let start = 0;
  for (const { hertz, ticks } of beeps) {
    const length = ticks * SAMPLES_PER_TICK;
    if (hertz !== null) writeSquareWave(samples.subarray(start, start + length), hertz);
    start += length;
  }
  return withFadedEnds({ rate: RATE, samples });
}

function writeSquareWave(samples: Float32Array, hertz: number): void {
  // A delay loop can only count whole turns, so toggled notes are slightly out of tune.
  const cycle = Math.round(RATE / hertz);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = index % cycle < cycle / 2 ? LEVEL : -LEVEL;
  }
}

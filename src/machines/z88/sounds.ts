import { range, sum } from '../../common/lists';
import type { Cue } from '../../ui/cues';
import { FANFARE } from '../kit/fanfare';
import { hertzOf, parseScore } from '../kit/sound-score';
import { amplified, finished, withFadedEnds, type Chip, type Sound } from '../sound';
import { record } from './arrangement';

/** The only pitch that the hardware makes by itself. */
const SYSTEM_HERTZ = 3200;

const TICKS_PER_SECOND = 100;
/** A whole number of samples in each half cycle keeps the system tone free of aliasing. */
const RATE = SYSTEM_HERTZ * 14;
const SAMPLES_PER_TICK = RATE / TICKS_PER_SECOND;
const LEVEL = 0.15;

interface Beep {
  /** Null is silence. Any pitch but the system's stands for a loop that toggles the speaker bit. */
  hertz: number | null;
  ticks: number;
}

/** The operating system's beep call: a count, a length and a gap, in 10 ms ticks. */
function systemBeep(count: number, ticks: number, gapTicks = 0): Sound {
  const beep = { hertz: SYSTEM_HERTZ, ticks };
  const gap = { hertz: null, ticks: gapTicks };
  return playBeeps(range(count * 2 - 1).map((index) => (index % 2 === 0 ? beep : gap)));
}

function playBeeps(beeps: readonly Beep[]): Sound {
  const totalTicks = sum(beeps.map(({ ticks }) => ticks));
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

const CLICK_GAIN = 0.5;

function toggled(score: string, ticksPerStep: number): Sound {
  return playBeeps(
    parseScore(score).map(({ name, steps }) => ({
      hertz: name === null ? null : hertzOf(name),
      ticks: steps * ticksPerStep,
    })),
  );
}

const SOUNDS: Record<Cue, () => Sound | null> = {
  // A real Z88 starts with its key click off.
  key: () => null,
  refuse: () => systemBeep(1, 20),
  select: () => amplified(systemBeep(1, 1), CLICK_GAIN),
  buzzFirst: () => toggled('A5', 35),
  buzzSecond: () => toggled('D4 . - D4 . - D4 .', 5),
  step: () => amplified(toggled('G6', 1), CLICK_GAIN),
  land: () => toggled('G3 C3', 2),
  chime: () => toggled('E6 - B6 . .', 3),
  countdown: () => systemBeep(1, 4),
  right: () => systemBeep(2, 10, 5),
  wrong: () => toggled('G3', 35),
  win: () => finished(record(FANFARE)),
  lose: () => toggled('G4 - E4 - C#4 - C4 . . .', 11),
};

export function soundFor(cue: Cue): Sound | null {
  return SOUNDS[cue]();
}

export const CHIP: Chip = { soundFor, record, voice: (speech) => speech };

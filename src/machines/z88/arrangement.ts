import { millisecondsOf, wordsOf, type Tune } from '../../ui/tune';
import { highPass } from '../kit/sound-filters';
import { hertzOf, parseScore } from '../kit/sound-score';
import { withFadedEnds, type Recording } from '../sound';

const RATE = 48_000;
const HEIGHT = 0.2;
/** The speaker is too small to move for long in one direction. */
const SPEAKER_HERTZ = 60;
/** Between notes, so that a repeated one is heard twice. */
const GAP_MS = 20;
const NARROWEST_PULSE = 0.06;
/** How long a note takes to lose half of its pulse's width. */
const HALF_LIFE_MS: Record<Tune['lead'], number> = { plucked: 90, bell: 160, brass: 400 };
const BASS_HALF_LIFE_MS = 40;

/** One bit has no volume, so a note dies away by narrowing its pulse. */
function writeNote(samples: Float32Array, hertz: number, halfLifeMs: number): void {
  // A delay loop can only count whole turns.
  const cycle = Math.round(RATE / hertz);
  for (let start = 0; start < samples.length; start += cycle) {
    const width = Math.max(NARROWEST_PULSE, 0.5 ** (1 + (start * 1000) / RATE / halfLifeMs));
    samples.fill(HEIGHT, start, start + Math.round(cycle * width));
  }
}

/**
 * One voice, as machine code could toggle it. The melody goes down an octave, where the loop is
 * better in tune, and the bass comes up one to be heard in its rests.
 */
export function* record(tune: Tune): Recording {
  const at = (milliseconds: number): number => (milliseconds * RATE) / 1000;
  const samples = new Float32Array(at(millisecondsOf(tune) + GAP_MS));
  const bass = wordsOf(tune.bass);
  let step = 0;
  for (const { name, steps } of parseScore(tune.melody)) {
    const place = samples.subarray(
      at(step * tune.stepMs),
      at((step + steps) * tune.stepMs - GAP_MS),
    );
    const low = bass[step] ?? '-';
    if (name) writeNote(place, hertzOf(name) / 2, HALF_LIFE_MS[tune.lead]);
    else if (/^[A-G]/.test(low)) writeNote(place, hertzOf(low) * 2, BASS_HALF_LIFE_MS);
    step += steps;
    yield;
  }
  const heard = highPass({ rate: RATE, samples }, SPEAKER_HERTZ);
  yield;
  return withFadedEnds(heard);
}

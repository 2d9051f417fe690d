import type { Cue } from '../../ui/cues';
import type { Tune } from '../../ui/tune';
import { FANFARE } from '../kit/fanfare';
import { hertzOf, parseScore, type Note } from '../kit/sound-score';
import { finished, type Chip, type Recording, type Sound } from '../sound';
import {
  CLOCK_HERTZ,
  cycleOf,
  FULL_VOLUME,
  mixChannels,
  outputStage,
  periodFor,
  recordChannels,
  toEightBits,
  type Span,
} from './paula';
import { arranged, drum } from './tracker';

interface Instrument {
  /** One cycle. The shorter it is, the higher Paula can play it: 16 bytes reach A6. */
  wave: Int8Array;
  /** The share of its volume that a note keeps from one tick to the next. */
  sustain: number;
}

/** One channel's music. */
interface Voice {
  instrument: Instrument;
  volume: number;
  score: string;
}

const TICK_SECONDS = 0.01;

function waveOf(length: number, harmonics: readonly number[]): Int8Array {
  return toEightBits(cycleOf(length, harmonics));
}

const WOOD: Instrument = { wave: waveOf(16, [1, 0, 0.2]), sustain: 0.55 };
const BELL: Instrument = { wave: waveOf(16, [1, 0.3, 0, 0.35]), sustain: 0.955 };
const BRASS: Instrument = { wave: waveOf(32, [1, 0.6, 0.45, 0.3, 0.2]), sustain: 0.985 };
const REED: Instrument = {
  wave: waveOf(32, [1, 0, 0.5, 0, 0.4, 0, 0.3, 0, 0.2]),
  sustain: 0.995,
};
const BASS: Instrument = { wave: waveOf(64, [1, 0.7, 0.3, 0.2]), sustain: 0.97 };

/** The register settings, a tick at a time, that play a note. */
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

function voice(instrument: Instrument, volume: number, score: string): Voice {
  return { instrument, volume, score };
}

function spansOf(each: Voice, ticksPerStep: number): Span[] {
  return parseScore(each.score).flatMap((note) => noteSpans(note, each, ticksPerStep));
}

function play(ticksPerStep: number, ...voices: Voice[]): Sound {
  return outputStage(mixChannels(voices.map((each) => spansOf(each, ticksPerStep))));
}

function* record(tune: Tune): Recording {
  return yield* recordChannels(yield* arranged(tune));
}

const SOUNDS: Record<Cue, () => Sound> = {
  key: () => play(3, voice(WOOD, 12, 'E6')),
  refuse: () => play(15, voice(REED, 32, 'A4')),
  select: () => play(5, voice(WOOD, 16, 'A5')),
  buzzFirst: () =>
    play(6, voice(BELL, 30, 'E6 E6 E6 . . . .'), voice(BELL, 20, 'B5 B5 B5 . . . .')),
  buzzSecond: () =>
    play(6, voice(BRASS, 28, 'A3 . D4 . . . .'), voice(REED, 20, 'D3 . A3 . . . .')),
  step: () => play(2, voice(WOOD, 22, 'D6 G6')),
  land: () => outputStage(mixChannels([drum('k', 160), spansOf(voice(WOOD, 20, 'G4'), 6)])),
  chime: () => play(6, voice(BELL, 24, 'D6 A6 . . . . .'), voice(BELL, 9, '- - D6 A6 . . . .')),
  countdown: () => play(8, voice(WOOD, 44, 'C6')),
  right: () => play(8, voice(BELL, 30, 'D6 . G6 . . . . .'), voice(BELL, 20, '- B5 . . . . . .')),
  wrong: () => play(8, voice(REED, 22, 'F3 . B2 . . .'), voice(REED, 22, 'F#3 . C3 . . .')),
  win: () => finished(record(FANFARE)),
  lose: () =>
    play(
      14,
      voice(BRASS, 26, 'D4 . C4 A#3 A3 . G3 . . .'),
      voice(BASS, 24, 'G2 . D#2 . D2 . G2 . . .'),
    ),
};

export function soundFor(cue: Cue): Sound | null {
  return SOUNDS[cue]();
}

/** Speech as narrator.device delivers it: signed bytes on one channel, at full volume. */
export function narrate(speech: Sound): Sound {
  const wave = toEightBits(speech.samples);
  const period = periodFor(speech.rate);
  const seconds = (wave.length * period) / CLOCK_HERTZ;
  return outputStage(mixChannels([[{ wave, period, volume: FULL_VOLUME, seconds }]]));
}

export const CHIP: Chip = { soundFor, record, voice: narrate };

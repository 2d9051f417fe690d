import { itemAt, range } from '../../common/lists';
import type { Tune } from '../../ui/tune';
import { hertzOf, parseScore, spelledOut, vibrato } from '../kit/sound-score';
import { CLOCK_HERTZ, cycleOf, periodFor, SHORTEST_PERIOD, toEightBits, type Span } from './paula';

const TICK_MS = 20;
/** Drums and chords are sampled an octave above a tracker's middle C. */
const SAMPLE_PERIOD = 214;
const SAMPLE_RATE = CLOCK_HERTZ / SAMPLE_PERIOD;
/** Longer than any note, even at the shortest period. */
const NOTE_BYTES = 40_960;
const CYCLE_LENGTHS = [128, 64, 32, 16];
const ECHO = 0.3;

/** Its tone passes from one set of harmonics to another as a note goes on. */
interface Instrument {
  attack: readonly number[];
  body: readonly number[];
  attackBytes: number;
  volume: number;
  /** The share of its volume that a note keeps from one tick to the next. */
  sustain: number;
  hasVibrato?: boolean;
}

// prettier-ignore
const LEADS: Record<Tune['lead'], Instrument> = {
  plucked: { attack: [1, 0.9, 0.8, 0.6, 0.5], body: [1, 0.3, 0.1], attackBytes: 1500, volume: 27, sustain: 0.93 },
  brass: { attack: [1, 0.2], body: [1, 0.8, 0.7, 0.6, 0.5, 0.4], attackBytes: 600, volume: 24, sustain: 0.98, hasVibrato: true },
  bell: { attack: [1, 0.3, 0, 0.9, 0, 0, 0.4], body: [1, 0.1, 0, 0.1], attackBytes: 2500, volume: 23, sustain: 0.95 },
};
const BASS: Instrument = {
  attack: [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.5, 0.4, 0.3, 0.3],
  body: [1, 0.6, 0.25, 0.1],
  attackBytes: 1400,
  volume: 17,
  sustain: 0.96,
};
const CHORD = { harmonics: [1, 0.5, 0.35, 0.2], seconds: 1.3, volume: 14, sustain: 0.96 };

function sampled(seconds: number, levelAt: (time: number) => number): Int8Array {
  const levels = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (let index = 0; index < levels.length; index++) levels[index] = levelAt(index / SAMPLE_RATE);
  return toEightBits(levels);
}

function noteSample({ attack, body, attackBytes }: Instrument, length: number): Int8Array {
  const [from, to] = [cycleOf(length, attack), cycleOf(length, body)];
  const bytes = new Int8Array(NOTE_BYTES);
  let cycle = toEightBits(from);
  for (let start = 0; start < bytes.length; start += length) {
    const share = Math.exp(-start / attackBytes);
    if (share > 1 / 256)
      cycle = toEightBits(to.map((level, index) => level + share * (itemAt(from, index) - level)));
    bytes.set(cycle, start);
  }
  return bytes;
}

/** A whole chord is one sample, so that it takes one channel. */
function chordSample(notes: string): Int8Array {
  const cycle = cycleOf(256, CHORD.harmonics);
  const pitches = notes.split('+').map(hertzOf);
  return sampled(CHORD.seconds, (time) => {
    let level = 0;
    for (const hertz of pitches) level += cycle[(hertz * time * 256) & 255] ?? 0;
    return level / pitches.length;
  });
}

function hiss(time: number): number {
  return ((Math.abs(Math.sin(time * 1e6)) * 1e4) % 2) - 1;
}

const dying = (time: number, life: number): number => Math.exp(-time / life);
const turning = (turns: number): number => Math.sin(2 * Math.PI * turns);

const DRUMS: Readonly<Record<string, (time: number) => number>> = {
  k: (time) => turning(55 * time + 3 * (1 - dying(time, 0.02))) * dying(time, 0.05),
  s: (time) => 0.7 * hiss(time) * dying(time, 0.05) + 0.3 * turning(190 * time) * dying(time, 0.04),
  h: (time) => 0.45 * hiss(time) * dying(time, 0.015),
};
const DRUM = { seconds: 0.2, volume: 17 };

const samples = new Map<string, Int8Array>();

function sample(name: string, make: () => Int8Array): Int8Array {
  const wave = samples.get(name) ?? make();
  samples.set(name, wave);
  return wave;
}

function rest(milliseconds: number): Span {
  return { wave: new Int8Array(2), period: 0, volume: 0, seconds: milliseconds / 1000 };
}

/** A sample struck and left to die away, with its volume and period written once a tick. */
function struck(
  wave: Int8Array,
  period: number,
  { volume, sustain, hasVibrato }: Pick<Instrument, 'volume' | 'sustain' | 'hasVibrato'>,
  milliseconds: number,
): Span[] {
  const ticks = milliseconds / TICK_MS;
  return range(ticks).map((tick) => ({
    wave,
    restarts: tick === 0,
    period: Math.round(period / (hasVibrato ? vibrato(tick * TICK_MS) : 1)),
    volume: Math.round(volume * sustain ** tick * (tick === ticks - 1 ? 0.5 : 1)),
    seconds: TICK_MS / 1000,
  }));
}

/** Each octave has a sample of its own: the finest that Paula can fetch fast enough. */
function played(instrument: Instrument, name: string, milliseconds: number): Span[] {
  const hertz = hertzOf(name);
  const fastest = CLOCK_HERTZ / (SHORTEST_PERIOD + 2);
  const length = CYCLE_LENGTHS.find((each) => each * hertz < fastest) ?? 16;
  const wave = sample(`${instrument.attack.join()} ${length}`, () =>
    noteSample(instrument, length),
  );
  return struck(wave, periodFor(hertz * length), instrument, milliseconds);
}

export function drum(name: string, milliseconds: number): Span[] {
  const wave = sample(name, () => sampled(DRUM.seconds, DRUMS[name] ?? (() => 0)));
  const seconds = Math.min(DRUM.seconds, milliseconds / 1000);
  return [
    { wave, restarts: true, period: SAMPLE_PERIOD, volume: DRUM.volume, seconds },
    rest(milliseconds - seconds * 1000),
  ];
}

/** Melody, bass, chords and drums, a channel each. It pauses after each note, which may be sampled. */
export function* arranged(tune: Tune): Generator<void, Span[][]> {
  const lead = LEADS[tune.lead];
  const echo = { ...lead, volume: lead.volume * ECHO };
  const chord = (notes: string, milliseconds: number): Span[] => {
    const wave = sample(notes, () => chordSample(notes));
    return struck(wave, SAMPLE_PERIOD, CHORD, milliseconds);
  };
  function* channel(
    score: string,
    sound: (name: string, milliseconds: number) => Span[],
    after?: typeof sound,
  ): Generator<void, Span[]> {
    const spans: Span[] = [];
    let last: string | null = null;
    for (const { name, steps } of parseScore(score)) {
      const length = steps * tune.stepMs;
      if (name) spans.push(...sound(name, length));
      else spans.push(...(last && after ? after(last, length) : [rest(length)]));
      last = name;
      yield;
    }
    return spans;
  }
  return [
    // With no channel to spare, the melody's echo goes in its own rests.
    yield* channel(tune.melody, played.bind(null, lead), played.bind(null, echo)),
    yield* channel(tune.bass, played.bind(null, BASS)),
    yield* channel(spelledOut(tune.chords), chord),
    yield* channel(tune.drums.replaceAll('-', '.').replace(/^\s*\./, '-'), drum),
  ];
}

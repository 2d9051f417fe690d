import { sum } from '../../common/lists';
import { highPass, twoPoleLowPass } from '../kit/sound-filters';
import { finished, withFadedEnds, type Recording, type Sound } from '../sound';

/** PAL. */
export const CLOCK_HERTZ = 3_546_895;
export const FULL_VOLUME = 64;

const RATE = 44_100;
const CLOCKS_PER_SAMPLE = CLOCK_HERTZ / RATE;
/** DMA fetches only two bytes for a channel on each scan line. */
export const SHORTEST_PERIOD = 124;
const LED_FILTER_HERTZ = 3091;
const LED_FILTER_Q = 0.66;
const HIGH_PASS_HERTZ = 5.32;
const CHANNEL_GAIN = 0.4;

/** A channel's registers, left alone for a time. The wave repeats until another replaces it. */
export interface Span {
  wave: Int8Array;
  period: number;
  volume: number;
  seconds: number;
  /** The wave is played from its first byte. */
  restarts?: boolean;
}

export function periodFor(bytesPerSecond: number): number {
  return Math.max(SHORTEST_PERIOD, Math.round(CLOCK_HERTZ / bytesPerSecond));
}

/** One cycle of a wave, from the levels of its harmonics, at full height. */
export function cycleOf(length: number, harmonics: readonly number[]): Float32Array {
  const cycle = Float32Array.from({ length }, (_, index) =>
    sum(harmonics.map((level, n) => level * Math.sin((2 * Math.PI * (n + 1) * index) / length))),
  );
  const peak = Math.max(...cycle);
  return cycle.map((sample) => sample / peak);
}

export function toEightBits(samples: Float32Array): Int8Array {
  const bytes = new Int8Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    bytes[index] = Math.max(-128, Math.min(127, Math.round((samples[index] ?? 0) * 128)));
  }
  return bytes;
}

type Channels = readonly (readonly Span[])[];

/** The channels' converters, before any filter. Left and right are mixed to mono. */
function* mixing(channels: Channels): Recording {
  const lengths = channels.map((spans) => sum(spans.map(lengthOf)));
  const samples = new Float32Array(Math.max(0, ...lengths));
  for (const spans of channels) {
    const channel = new Channel();
    let start = 0;
    for (const span of spans) {
      channel.addTo(samples.subarray(start, start + lengthOf(span)), span);
      start += lengthOf(span);
      yield;
    }
  }
  return { rate: RATE, samples };
}

/** An A1200 as it boots, with the "LED" filter on. Its fixed 34 kHz low-pass is beyond hearing. */
function* filtering(sound: Sound): Recording {
  const smooth = twoPoleLowPass(sound, LED_FILTER_HERTZ, LED_FILTER_Q);
  yield;
  const centred = highPass(smooth, HIGH_PASS_HERTZ);
  yield;
  return withFadedEnds(centred);
}

export function mixChannels(channels: Channels): Sound {
  return finished(mixing(channels));
}

export function outputStage(sound: Sound): Sound {
  return finished(filtering(sound));
}

export function* recordChannels(channels: Channels): Recording {
  return yield* filtering(yield* mixing(channels));
}

function lengthOf({ seconds }: Span): number {
  return Math.round(seconds * RATE);
}

class Channel {
  private position = 0;
  private held = 0;
  private clocksLeft = 0;

  /** Paula holds each byte for a whole period; it does not interpolate. */
  addTo(samples: Float32Array, { wave, period, volume, restarts }: Span): void {
    if (restarts) this.position = 0;
    const gain = (CHANNEL_GAIN * Math.min(volume, FULL_VOLUME)) / FULL_VOLUME / 128;
    for (let index = 0; index < samples.length; index++) {
      let level = this.held;
      this.clocksLeft -= CLOCKS_PER_SAMPLE;
      if (this.clocksLeft < 0) {
        this.position %= wave.length;
        this.held = wave[this.position++] ?? 0;
        // The byte changed part-way through this output sample.
        level += ((this.held - level) * -this.clocksLeft) / CLOCKS_PER_SAMPLE;
        this.clocksLeft += Math.max(period, SHORTEST_PERIOD);
      }
      samples[index] = (samples[index] ?? 0) + level * gain;
    }
  }
}

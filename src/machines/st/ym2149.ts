import { highPass, unevenLowPass } from '../kit/sound-filters';
import { amplified, finished, withFadedEnds, type Recording, type Sound } from '../sound';

/** A quarter of a PAL machine's processor clock. */
const CLOCK_HERTZ = 2_005_312;
export const FRAME_MS = 20;

export const REGISTER = {
  /** Low byte, then high, for each of the channels A, B and C. */
  tonePeriod: 0,
  noisePeriod: 6,
  /** Bits 0-2 turn a channel's tone off, and bits 3-5 its noise. */
  mixer: 7,
  /** One for each channel: a level of 0-15, or FOLLOW_ENVELOPE. */
  volume: 8,
  envelopePeriod: 11,
  envelopeShape: 13,
} as const;
export const FOLLOW_ENVELOPE = 0x10;

export type Write = readonly [register: number, value: number];
/** The writes made in one vertical blank. */
export type RegisterFrame = readonly Write[];

const RATE = 44_100;
const TICKS_PER_SECOND = CLOCK_HERTZ / 8;
const TOP_STEP = 31;
/** 1.5 dB a step. */
const STEP_LEVELS = Float64Array.from({ length: TOP_STEP + 1 }, (_, step) =>
  step === 0 ? 0 : 2 ** ((step - TOP_STEP) / 4),
);
const SHAPE = { hold: 1, alternate: 2, attack: 4, continue: 8 } as const;

const LOW_PASS_RISING_HERTZ = 7600;
const LOW_PASS_FALLING_HERTZ = 2000;
const HIGH_PASS_HERTZ = 14;
const OUTPUT_GAIN = 0.3;

class Divider {
  period = 1;
  count = 0;

  /** True once in each period; a period of 0 acts as 1. */
  tick(): boolean {
    if (++this.count < this.period) return false;
    this.count = 0;
    return true;
  }
}

class Noise {
  readonly divider = new Divider();
  private shifter = 1;

  tick(): boolean {
    if (this.divider.tick()) this.shifter = (this.shifter >> 1) ^ (this.shifter & 1 ? 0x12000 : 0);
    return (this.shifter & 1) === 1;
  }
}

class Envelope {
  readonly divider = new Divider();
  private shape = 0;
  private elapsed = 0;
  private step = 0;
  private moving = false;

  restart(shape: number): void {
    this.shape = shape;
    this.elapsed = 0;
    this.moving = true;
    this.divider.count = 0;
    this.step = envelopeStep(shape, 0);
  }

  tick(): number {
    if (this.moving && this.divider.tick()) this.advance();
    return this.step;
  }

  private advance(): void {
    const repeats = (this.shape & (SHAPE.continue | SHAPE.hold)) === SHAPE.continue;
    this.step = envelopeStep(this.shape, ++this.elapsed);
    this.moving = repeats || this.elapsed <= TOP_STEP;
  }
}

function envelopeStep(shape: number, elapsed: number): number {
  const ramp = elapsed >> 5;
  const position = elapsed & TOP_STEP;
  const attacks = (shape & SHAPE.attack) !== 0;
  const alternates = (shape & SHAPE.alternate) !== 0;
  if (ramp > 0 && !(shape & SHAPE.continue)) return 0;
  if (ramp > 0 && shape & SHAPE.hold) return attacks === alternates ? 0 : TOP_STEP;
  const rising = attacks !== (alternates && ramp % 2 === 1);
  return rising ? position : TOP_STEP - position;
}

class Channel {
  readonly divider = new Divider();
  toneOff = false;
  noiseOff = false;
  private followsEnvelope = false;
  private fixedStep = 0;
  private toneHigh = false;

  setVolume(volume: number): void {
    const level = volume & 0x0f;
    this.followsEnvelope = (volume & FOLLOW_ENVELOPE) !== 0;
    this.fixedStep = level < 2 ? level : level * 2 + 1;
  }

  tick(noiseHigh: boolean, envelope: number): number {
    if (this.divider.tick()) this.toneHigh = !this.toneHigh;
    if (!(this.toneHigh || this.toneOff) || !(noiseHigh || this.noiseOff)) return 0;
    return STEP_LEVELS[this.followsEnvelope ? envelope : this.fixedStep] ?? 0;
  }
}

/** The real chip's channels load one another; here they are simply added. */
export class Ym2149 {
  private readonly registers = new Uint8Array(16);
  private readonly channels = [new Channel(), new Channel(), new Channel()] as const;
  private readonly noise = new Noise();
  private readonly envelope = new Envelope();

  write(register: number, value: number): void {
    this.registers[register] = value;
    const mixer = this.byte(REGISTER.mixer);
    this.channels.forEach((channel, index) => {
      channel.divider.period = this.word(REGISTER.tonePeriod + index * 2) & 0x0fff;
      channel.toneOff = (mixer & (1 << index)) !== 0;
      channel.noiseOff = (mixer & (8 << index)) !== 0;
      channel.setVolume(this.byte(REGISTER.volume + index));
    });
    this.noise.divider.period = 2 * Math.max(1, this.byte(REGISTER.noisePeriod) & 0x1f);
    this.envelope.divider.period = this.word(REGISTER.envelopePeriod);
    if (register === REGISTER.envelopeShape) this.envelope.restart(value);
  }

  /** Runs for eight clock cycles and gives the output, from 0 to 1 for each channel. */
  tick(): number {
    const noiseHigh = this.noise.tick();
    const envelope = this.envelope.tick();
    return (
      this.channels[0].tick(noiseHigh, envelope) +
      this.channels[1].tick(noiseHigh, envelope) +
      this.channels[2].tick(noiseHigh, envelope)
    );
  }

  private byte(register: number): number {
    return this.registers[register] ?? 0;
  }

  private word(lowRegister: number): number {
    return this.byte(lowRegister) | (this.byte(lowRegister + 1) << 8);
  }
}

export function tonePeriodFor(hertz: number): number {
  return Math.round(CLOCK_HERTZ / (16 * hertz));
}

/** What a freshly reset chip sends through the ST's output filters, one frame after another. */
export function* recordFrames(frames: readonly RegisterFrame[]): Recording {
  const chip = new Ym2149();
  const frameLength = (RATE * FRAME_MS) / 1000;
  const samples = new Float32Array(frames.length * frameLength);
  for (const [index, frame] of frames.entries()) {
    for (const [register, value] of frame) chip.write(register, value);
    record(chip, samples, index * frameLength, (index + 1) * frameLength);
    yield;
  }
  const smooth = unevenLowPass(
    { rate: RATE, samples },
    LOW_PASS_RISING_HERTZ,
    LOW_PASS_FALLING_HERTZ,
  );
  yield;
  const centred = highPass(smooth, HIGH_PASS_HERTZ);
  yield;
  return withFadedEnds(amplified(centred, OUTPUT_GAIN));
}

export function playFrames(frames: readonly RegisterFrame[]): Sound {
  return finished(recordFrames(frames));
}

function record(chip: Ym2149, samples: Float32Array, start: number, end: number): void {
  let ticksRun = ticksBefore(start);
  for (let index = start; index < end; index++) {
    const ticks = ticksBefore(index + 1) - ticksRun;
    ticksRun += ticks;
    let sum = 0;
    for (let tick = 0; tick < ticks; tick++) sum += chip.tick();
    samples[index] = sum / ticks;
  }
}

function ticksBefore(sample: number): number {
  return Math.floor(sample * (TICKS_PER_SECOND / RATE));
}

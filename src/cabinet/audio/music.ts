import type { Recording, Sound } from '../../machines/sound';

/** A quarter of a frame of the colour machines, so that the title goes on moving. */
const SLICE_MS = 10;

/**
 * One tune, recorded a slice at a time from when it is made. It goes straight into howler's output,
 * since a Howl would have megabytes of base64 written and read back while the page stood still.
 */
export class Music {
  private timer = setTimeout(() => this.record());
  private sound: Sound | null = null;
  private output: AudioNode | null = null;
  private source: AudioBufferSourceNode | null = null;

  constructor(private readonly recording: Recording) {}

  /** Plays it once, as soon as it is whole. */
  playInto(output: AudioNode): void {
    this.output = output;
    if (!this.sound) return;
    const { rate, samples } = this.sound;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.getChannelData(0).set(samples);
    this.sound = null;
    this.source = new AudioBufferSourceNode(output.context, { buffer });
    this.source.onended = () => this.release();
    this.source.connect(output);
    this.source.start();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.source?.stop();
    this.release();
  }

  private record(): void {
    const until = performance.now() + SLICE_MS;
    let step = this.recording.next();
    while (!step.done && performance.now() < until) step = this.recording.next();
    if (!step.done) {
      this.timer = setTimeout(() => this.record());
      return;
    }
    this.sound = step.value;
    if (this.output) this.playInto(this.output);
  }

  private release(): void {
    this.source?.disconnect();
    this.source = this.sound = null;
  }
}

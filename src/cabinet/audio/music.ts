import type { Recording, Sound } from '../../machines/sound';

/** A quarter of a frame of the colour machines, so that the title goes on moving. */
const SLICE_MS = 10;

/**
 * One tune, recorded a slice at a time and then played. It goes straight into howler's output,
 * since a Howl would have megabytes of base64 written and read back while the page stood still.
 */
export class Music {
  private timer: ReturnType<typeof setTimeout>;
  private source: AudioBufferSourceNode | null = null;

  constructor(
    private readonly recording: Recording,
    private readonly output: AudioNode,
  ) {
    this.timer = setTimeout(() => this.record());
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
    if (step.done) this.play(step.value);
    else this.timer = setTimeout(() => this.record());
  }

  private play({ rate, samples }: Sound): void {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.getChannelData(0).set(samples);
    this.source = new AudioBufferSourceNode(this.output.context, { buffer });
    this.source.onended = () => this.release();
    this.source.connect(this.output);
    this.source.start();
  }

  private release(): void {
    this.source?.disconnect();
    this.source = null;
  }
}

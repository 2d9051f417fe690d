import type { Size } from '../../display/geometry';
import type { Display } from '../../machines/machine';
import type { Port } from '../../runtime/snapshot';
import { watchDeviceSize } from '../glass/device-size';
import { Glass } from '../glass/glass';
import type { Projection } from '../glass/projection';
import { afterNextFrame } from '../tools/dom';

/** Draws a frame when asked, and sleeps until the runtime's next change. */
export class Painter {
  private readonly glass: Glass;
  private readonly watch = watchDeviceSize((size) => {
    this.size = size;
    this.draw();
  });
  private size: Size = { width: 0, height: 0 };
  private measuredFor: Display | null = null;
  private frame = 0;
  private alarm: ReturnType<typeof setTimeout> | undefined;

  /** `bent` is called when the pixels may have moved on the glass. */
  constructor(
    private readonly port: Port,
    bent: () => void,
  ) {
    this.glass = new Glass(
      () => port.snapshot().settings,
      () => {
        this.measure();
        bent();
      },
    );
    // In some browsers, only this tells of a new pixel ratio.
    addEventListener('resize', () => this.measure());
  }

  /** It is replaced on the page by a copy of itself whenever a new context is needed. */
  get canvas(): HTMLCanvasElement {
    return this.glass.canvas;
  }

  /** The same object for as long as the pixels stay where they are. */
  get projection(): Projection {
    return this.glass.projectionOf(this.port.snapshot().display);
  }

  request(): void {
    // Another display has another shape: wait for its size, rather than draw it twice.
    if (this.port.snapshot().display !== this.measuredFor) this.measure();
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private measure(): void {
    this.measuredFor = this.port.snapshot().display;
    this.size = { width: 0, height: 0 };
    this.watch(this.canvas);
  }

  private draw(): void {
    const { port, size } = this;
    const snapshot = port.snapshot();
    const { isOn, display, facts } = snapshot;
    cancelAnimationFrame(this.frame);
    clearTimeout(this.alarm);
    this.frame = 0;
    // The front page has no glass to wait for.
    const isWarm = !isOn || this.canvas.dataset.glass !== 'warming';
    if (isWarm && !facts.isWarm)
      afterNextFrame(() => port.dispatch({ type: 'page', facts: { isWarm } }));
    if (!isOn) return;
    const picture = snapshot.picture();
    const isSeen = size.width > 0 && size.height > 0 && !document.hidden;
    if (isSeen && this.glass.show(picture, display, size, facts.reducedMotion)) this.request();
    const delay = snapshot.nextChange() - performance.now();
    if (Number.isFinite(delay))
      this.alarm = setTimeout(() => port.dispatch({ type: 'tick' }), Math.ceil(delay));
  }
}

import type { Size } from '../../display/geometry';
import type { Display } from '../../machines/machine';
import type { Runtime } from '../../runtime/runtime';
import type { Settings } from '../../runtime/storage/settings';
import { watchDeviceSize } from '../glass/device-size';
import { Glass } from '../glass/glass';
import type { Projection } from '../glass/projection';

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

  constructor(
    private readonly runtime: Runtime,
    private readonly wake: () => void,
    settings: () => Settings,
  ) {
    this.glass = new Glass(settings, () => {
      this.measure();
      wake();
    });
    // In some browsers, only this tells of a new pixel ratio.
    addEventListener('resize', () => this.measure());
  }

  /** It is replaced on the page by a copy of itself whenever a new context is needed. */
  get canvas(): HTMLCanvasElement {
    return this.glass.canvas;
  }

  /** The same object for as long as the pixels stay where they are. */
  get projection(): Projection {
    return this.glass.projectionOf(this.runtime.machine.display);
  }

  start(): Promise<void> {
    return this.glass.open();
  }

  request(): void {
    // Another display has another shape: wait for its size, rather than draw it twice.
    if (this.runtime.machine.display !== this.measuredFor) this.measure();
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private measure(): void {
    this.measuredFor = this.runtime.machine.display;
    this.size = { width: 0, height: 0 };
    this.watch(this.canvas);
  }

  private draw(): void {
    const { runtime, size } = this;
    cancelAnimationFrame(this.frame);
    clearTimeout(this.alarm);
    this.frame = 0;
    if (!runtime.isOn) return;
    const picture = runtime.picture();
    const isSeen = size.width > 0 && size.height > 0 && !document.hidden;
    if (isSeen && this.glass.show(picture, runtime.machine.display, size, runtime.reducedMotion))
      this.request();
    const delay = runtime.nextChange() - performance.now();
    if (Number.isFinite(delay)) this.alarm = setTimeout(this.wake, Math.ceil(delay));
  }
}

import { element } from '../dom';
import { plainSurface } from './plain-surface';
import type { Surface } from './surface';

/** How long the browser has to restore a lost context, before a new one is made. */
const PATIENCE_MS = 600;
const MOST_RETRIES = 3;
/** A context that lasted this long was sound, and earns the retries back. */
const SOUND_MS = 600_000;

/** Keeps a working surface on the page. A canvas has one context for life, so it may be replaced. */
export class Mount {
  canvas = element('canvas', { 'aria-hidden': 'true' });
  surface: Surface | null = null;
  private retries = 0;
  private openedAt = 0;

  /** `blanked` is called whenever there is an empty canvas to draw on. */
  constructor(private readonly blanked: () => void) {}

  async open(): Promise<void> {
    const previous = this.surface;
    const isWorthTrying = this.retries <= MOST_RETRIES;
    const { canvas, surface } = (isWorthTrying && (await this.withWebGl())) || this.withoutWebGl();
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.surface = surface;
    this.openedAt = performance.now();
    previous?.close();
    this.blanked();
  }

  private async withWebGl(): Promise<{ canvas: HTMLCanvasElement; surface: Surface } | null> {
    const canvas = this.canvas.cloneNode() as HTMLCanvasElement;
    let timer: ReturnType<typeof setTimeout> | undefined;
    canvas.addEventListener('webglcontextlost', () => {
      timer = setTimeout(() => canvas === this.canvas && this.retry(), PATIENCE_MS);
    });
    try {
      const { glSurface } = await import('./gl/gl-surface');
      const surface = await glSurface(canvas);
      canvas.addEventListener('webglcontextrestored', () => {
        clearTimeout(timer);
        this.blanked();
      });
      return { canvas, surface };
    } catch {
      return null;
    }
  }

  private withoutWebGl(): { canvas: HTMLCanvasElement; surface: Surface } {
    const canvas = this.canvas.cloneNode() as HTMLCanvasElement;
    canvas.addEventListener('contextrestored', this.blanked);
    return { canvas, surface: plainSurface(canvas) };
  }

  private retry(): void {
    this.retries = performance.now() - this.openedAt > SOUND_MS ? 1 : this.retries + 1;
    void this.open();
  }
}

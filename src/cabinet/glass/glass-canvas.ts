import { afterNextFrame, element } from '../tools/dom';
import type { PointerRest } from './pointer-rest';
import { plainRenderer, type GlassRenderer } from './renderer';

/** How long the browser has to restore a lost context, before a new one is made. */
const PATIENCE_MS = 600;
const MOST_RETRIES = 3;
/** A context that lasted this long was sound, and earns the retries back. */
const SOUND_MS = 600_000;

/** Plain until WebGL is ready; drawn by WebGL; or plain for good. The page has it as `data-glass`. */
type GlassState = 'warming' | 'on' | 'plain';

interface RenderedCanvas {
  element: HTMLCanvasElement;
  renderer: GlassRenderer;
  state: GlassState;
}

function newCanvas(state: GlassState): HTMLCanvasElement {
  return element('canvas', { 'aria-hidden': 'true', 'data-glass': state });
}

function webGlOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  // pixi.js warns if there is no stencil buffer, and takes either version of WebGL.
  const options = { alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true };
  const context = canvas.getContext('webgl2', options) ?? canvas.getContext('webgl', options);
  return context as WebGL2RenderingContext | null;
}

/** Keeps a working canvas on the page. A canvas has one context for life, so it gets replaced. */
export class GlassCanvas {
  current = this.plain('warming');
  private isAskedFor = false;
  private retries = 0;
  private startedAt = 0;

  /** `redraw` must fill an empty canvas at once, and `changed` follows it. */
  constructor(
    private readonly rest: PointerRest,
    private readonly redraw: () => void,
    private readonly changed: () => void,
  ) {}

  /** Asks for WebGL, once, when the frame in hand has been painted. */
  warmUp(): void {
    if (!this.isAskedFor) afterNextFrame(() => void this.start());
    this.isAskedFor = true;
  }

  private async start(): Promise<void> {
    this.startedAt = performance.now();
    try {
      const canvas = newCanvas('on');
      const gl = this.retries <= MOST_RETRIES ? webGlOf(canvas) : null;
      if (gl) await this.takeOver(canvas, gl);
      else await this.replaceWith(this.plain('plain'));
    } catch (error) {
      // The game can go on, and an uncaught error would reload a kiosk.
      console.error('The glass could not start, so the picture stays plain.', error);
      await this.replaceWith(this.plain('plain'));
    }
    this.changed();
  }

  private async takeOver(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<void> {
    const { pixiRenderer } = await import('./gl/pixi-renderer');
    const renderer = await pixiRenderer(canvas, gl);
    await this.replaceWith({ element: canvas, renderer, state: 'on' });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const awaitRestoring = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => canvas === this.current.element && this.retry(), PATIENCE_MS);
    };
    canvas.addEventListener('webglcontextlost', awaitRestoring);
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(timer);
      this.redraw();
    });
    if (gl.isContextLost()) awaitRestoring();
  }

  private plain(state: GlassState): RenderedCanvas {
    const canvas = newCanvas(state);
    canvas.addEventListener('contextrestored', () => this.redraw());
    return { element: canvas, renderer: plainRenderer(canvas), state };
  }

  /** A tube bends the picture, and a click needs its target to stay, so this waits for a release. */
  private async replaceWith(next: RenderedCanvas): Promise<void> {
    await new Promise<void>((resolve) => this.rest.run(resolve));
    const previous = this.current;
    this.current = next;
    previous.element.replaceWith(next.element);
    previous.renderer.close();
    this.redraw();
  }

  private retry(): void {
    this.retries = performance.now() - this.startedAt > SOUND_MS ? 1 : this.retries + 1;
    void this.start();
  }
}

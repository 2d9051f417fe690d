// The glass puts a machine's picture on the page. A GlassImage turns the picture into RGBA, and a
// GlassRenderer stretches that over the GlassCanvas: at first with a 2D context, and then, from gl/,
// through a tube's or an LCD's shader. A Projection says where each pixel has ended up.
import type { Picture } from '../../display/framebuffer';
import type { Size } from '../../display/geometry';
import type { Display } from '../../machines/machine';
import type { Settings } from '../../runtime/storage/settings';
import { GlassCanvas } from './glass-canvas';
import { GlassImage, withContrast } from './glass-image';
import { PointerRest } from './pointer-rest';
import { projectionFor, type Projection } from './projection';
import type { GlassFrame, GlassStyle } from './renderer';
import { SlowFrameGuard } from './slow-frame-guard';

function isSameSetting(a: GlassFrame, b: GlassFrame): boolean {
  return (
    a.display === b.display &&
    a.style === b.style &&
    a.size.width === b.size.width &&
    a.size.height === b.size.height
  );
}

/** Shows pictures behind their display's glass, and draws only what differs from the last. */
export class Glass {
  private readonly target: GlassCanvas;
  private readonly guard: SlowFrameGuard;
  private readonly images = new Map<Display, GlassImage>();
  private drawn: (GlassFrame & { picture: Picture }) | null = null;

  /** `changed` is called when the canvas, its `data-glass` or the style has changed unasked. */
  constructor(
    private readonly settings: () => Settings,
    changed: () => void,
  ) {
    const rest = new PointerRest(window);
    this.guard = new SlowFrameGuard(rest, changed);
    this.target = new GlassCanvas(rest, () => this.redraw(), changed);
  }

  get canvas(): HTMLCanvasElement {
    return this.target.current.element;
  }

  projectionOf(display: Display): Projection {
    return projectionFor(display, this.styleOf(display) === 'crt');
  }

  /** `size` is in device pixels. Returns true while a fade needs another frame. */
  show(picture: Picture, display: Display, size: Size, isStill: boolean): boolean {
    const { renderer } = this.target.current;
    const startedAt = performance.now();
    const { cleanPixels, contrast } = this.settings();
    // Turning the effects off and on again gives them another chance.
    if (cleanPixels) this.guard.forget();
    const source = this.imageFor(display);
    const style = this.styleOf(display);
    const frame = { display, size, image: source.image, style, picture };
    const isSteady = this.drawn !== null && isSameSetting(frame, this.drawn);
    this.drawn = frame;
    const toned = display.kind === 'lcd' ? withContrast(picture, contrast) : picture;
    const difference = source.update(toned, style, isSteady && !isStill);
    if (!difference && isSteady) return false;
    const box = isSteady ? (difference?.box ?? null) : null;
    renderer.draw(frame, box);
    this.target.warmUp();
    // A frame that compiles a shader, resizes the canvas or redraws a corner says nothing about the others.
    const isLarge = !box || box.width * box.height > (display.width * display.height) / 4;
    if (isSteady && isLarge && style !== 'clean') {
      const spent = performance.now() - startedAt;
      void this.guard.time(style, async () => spent + (await renderer.timeToFinish()));
    }
    return source.isFading;
  }

  /** Every change of a window's size makes a new close-up, so only the last is kept. */
  private imageFor(display: Display): GlassImage {
    const source = this.images.get(display) ?? new GlassImage(display);
    for (const [old, { image }] of this.images) {
      if (!old.isFlat || old === display) continue;
      this.images.delete(old);
      this.target.current.renderer.forget?.(image);
    }
    this.images.set(display, source);
    return source;
  }

  private redraw(): void {
    const { drawn } = this;
    this.drawn = null;
    if (drawn) this.show(drawn.picture, drawn.display, drawn.size, true);
  }

  private styleOf({ kind }: Display): GlassStyle {
    const isPossible = this.target.current.state === 'on' && this.guard.allows(kind);
    return isPossible && !this.settings().cleanPixels ? kind : 'clean';
  }
}

import type { Size } from '../../display/geometry';
import type { Picture } from '../../display/picture';
import type { Display } from '../../machines/machine';
import type { Settings } from '../../runtime/storage/settings';
import { Frames } from './frames';
import { Governor } from './governor';
import { Mount } from './mount';
import { PointerRest } from './pointer-rest';
import { projectionFor, type Projection } from './projection';
import type { Frame, Look, Surface } from './surface';
import { withContrast } from './tones';

function isSameSetting(a: Frame, b: Frame | null): boolean {
  return (
    a.display === b?.display &&
    a.look === b.look &&
    a.size.width === b.size.width &&
    a.size.height === b.size.height
  );
}

/** Shows pictures behind their display's glass, and draws only what differs from the last. */
export class Glass {
  private readonly mount: Mount;
  private readonly governor: Governor;
  private readonly frames = new Map<Display, Frames>();
  private drawn: Frame | null = null;

  /** `changed` is called when the canvas or the look has changed unasked. */
  constructor(
    private readonly settings: () => Settings,
    changed: () => void,
  ) {
    this.governor = new Governor(new PointerRest(window), changed);
    this.mount = new Mount(() => {
      this.drawn = null;
      changed();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.mount.canvas;
  }

  open(): Promise<void> {
    return this.mount.open();
  }

  projectionOf(display: Display): Projection {
    return projectionFor(display, this.lookOf(display) === 'crt');
  }

  /** `size` is in device pixels. Returns true while a fade needs another frame. */
  show(picture: Picture, display: Display, size: Size, isStill: boolean): boolean {
    const { surface } = this.mount;
    if (!surface) return false;
    const startedAt = performance.now();
    const { cleanPixels, contrast } = this.settings();
    // Turning the effects off and on again gives them another chance.
    if (cleanPixels) this.governor.forget();
    const frames = this.frames.get(display) ?? new Frames(display);
    this.frames.set(display, frames);
    const frame = { display, size, image: frames.image, look: this.lookOf(display) };
    const isSteady = isSameSetting(frame, this.drawn);
    const toned = display.kind === 'lcd' ? withContrast(picture, contrast) : picture;
    const difference = frames.update(toned, frame.look, isSteady && !isStill);
    if (!difference && isSteady) return false;
    const box = isSteady ? (difference?.box ?? null) : null;
    surface.draw(frame, box);
    this.drawn = frame;
    // A frame that compiles a shader, resizes the canvas or redraws a corner says nothing about the others.
    if (
      isSteady &&
      frame.look !== 'clean' &&
      (!box || box.width * box.height > (display.width * display.height) / 4)
    )
      this.time(frame.look, surface, startedAt);
    return frames.isFading;
  }

  private time(look: Look, surface: Surface, startedAt: number): void {
    const spent = performance.now() - startedAt;
    void this.governor.time(look, async () => spent + (await surface.timeToFinish()));
  }

  private lookOf({ kind }: Display): Look {
    const isPossible = this.mount.surface?.hasEffects && this.governor.allows(kind);
    return isPossible && !this.settings().cleanPixels ? kind : 'clean';
  }
}

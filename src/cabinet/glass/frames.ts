import type { Picture } from '../../display/picture';
import type { Display } from '../../machines/machine';
import { BorderedImage } from './bordered';
import { LastPicture, type Difference } from './last-picture';
import { SlowResponse } from './slow-response';
import type { Look } from './surface';
import { inLinearLight } from './tones';

/** A clock's digits and a cursor change at once: their fade is too small to be worth its frames. */
const LEAST_FADED_PIXELS = 256;

/** Turns one display's pictures into the image that a surface stretches. */
export class Frames {
  readonly image: ImageData;
  private readonly bordered: BorderedImage;
  private readonly response: SlowResponse | null = null;
  private readonly last = new LastPicture();

  constructor(display: Display) {
    this.bordered = new BorderedImage(display);
    const target = (this.image = this.bordered.image);
    if (display.kind !== 'lcd') return;
    this.image = new ImageData(target.width, target.height);
    this.response = new SlowResponse(target.data, this.image.data);
  }

  get isFading(): boolean {
    return this.response?.isMoving ?? false;
  }

  /** Says how the image has changed, if it has. */
  update(picture: Picture, look: Look, mayFade: boolean): Difference | null {
    const toned = look === 'crt' ? inLinearLight(picture) : picture;
    const now = performance.now();
    const wasFading = this.isFading;
    const difference = this.last.replace(toned);
    if (!difference && !wasFading) return null;
    if (difference) {
      this.bordered.update(toned, difference.box);
      this.response?.start(now);
    }
    const fades =
      mayFade && look === 'lcd' && (wasFading || (difference?.pixels ?? 0) >= LEAST_FADED_PIXELS);
    if (fades) this.response?.advance(now);
    else this.response?.finish();
    return wasFading ? { box: null, pixels: this.image.width * this.image.height } : difference;
  }
}

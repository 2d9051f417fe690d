import type { Rect, Size } from '../../display/geometry';
import type { Display } from '../../machines/machine';

export type Look = 'clean' | Display['kind'];

export interface Frame {
  display: Display;
  /** The picture in its border: always the same object for one display. */
  image: ImageData;
  look: Look;
  /** In device pixels. */
  size: Size;
}

/** One way of stretching an image over a canvas. */
export interface Surface {
  readonly hasEffects: boolean;
  /** Only the machine's pixels in `changed` are new, if it is given. */
  draw(frame: Frame, changed: Rect | null): void;
  /** Milliseconds from now until all that has been drawn is finished. It never blocks. */
  timeToFinish(): Promise<number>;
  close(): void;
}

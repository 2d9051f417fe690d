import type { Rect, Size } from '../../display/geometry';
import type { Display } from '../../machines/machine';

export type GlassStyle = 'clean' | Display['kind'];

export interface GlassFrame {
  display: Display;
  /** The picture in its border: always the same object for one display. */
  image: ImageData;
  style: GlassStyle;
  /** In device pixels. */
  size: Size;
}

/** One way of stretching an image over a canvas. */
export interface GlassRenderer {
  /** Only the machine's pixels in `changed` are new, if it is given. */
  draw(frame: GlassFrame, changed: Rect | null): void;
  /** Milliseconds from now until all that has been drawn is finished. It never blocks. */
  timeToFinish(): Promise<number>;
  /** Lets go of whatever it has made for an image. */
  forget?(image: ImageData): void;
  close(): void;
}

function contextOf(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D | null {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return canvas.getContext('2d', { alpha: false });
}

/** Needs no WebGL: enlarge by a whole number with hard edges, then smooth down to fit. */
export function plainRenderer(canvas: HTMLCanvasElement): GlassRenderer {
  const [small, large] = [document.createElement('canvas'), document.createElement('canvas')];
  return {
    draw({ image, size }) {
      const width = image.width * Math.ceil(size.width / image.width);
      const height = image.height * Math.ceil(size.height / image.height);
      contextOf(small, image.width, image.height)?.putImageData(image, 0, 0);
      const enlarger = contextOf(large, width, height);
      if (enlarger) enlarger.imageSmoothingEnabled = false;
      enlarger?.drawImage(small, 0, 0, width, height);
      contextOf(canvas, size.width, size.height)?.drawImage(large, 0, 0, size.width, size.height);
    },
    timeToFinish: () => Promise.resolve(0),
    close: () => undefined,
  };
}

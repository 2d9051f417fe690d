import { bottom, rect, right, type Rect } from '../../display/geometry';
import { packedColours, type Picture } from '../../display/picture';
import type { Display } from '../../machines/machine';
import { element } from '../tools/dom';
import { glassSize } from './projection';

/** A display's picture inside its border, as RGBA. */
export class BorderedImage {
  readonly image: ImageData;
  private readonly words: Uint32Array;

  constructor(readonly display: Display) {
    const { width, height } = glassSize(display);
    this.image = new ImageData(width, height);
    this.words = new Uint32Array(this.image.data.buffer);
  }

  /** Only `within` has changed, if it is given. */
  update(picture: Picture, within: Rect | null = null): void {
    const { words, image } = this;
    const { width, height, border } = this.display;
    const { pixels } = picture.framebuffer;
    const colours = packedColours(picture.palette);
    const box = within ?? rect(0, 0, width, height);
    const end = right(box);
    if (!within) words.fill(colours[picture.border] ?? 0);
    for (let y = box.y; y < bottom(box); y++) {
      const [from, to] = [y * width, (y + border.height) * image.width + border.width];
      for (let x = box.x; x < end; x++) words[to + x] = colours[pixels[from + x] ?? 0] ?? 0;
    }
  }
}

/** One picture inside its border, on a canvas of the machine's own pixels. */
export function stillOf(picture: Picture, display: Display): HTMLCanvasElement {
  const bordered = new BorderedImage(display);
  bordered.update(picture);
  const { image } = bordered;
  const canvas = element('canvas', { width: String(image.width), height: String(image.height) });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

import type { Point } from '../../../display/geometry';

type Image = Pick<ImageData, 'data' | 'width' | 'height'>;

/** Scan lines to a cell. */
const CELL = 3;
/** In scan lines: a sample's own four, a cell of blur, and a cell more as the texture is stretched. */
export const GLOW_REACH = 4 + 2 * CELL;

interface Rows {
  first: number;
  end: number;
}

/** The light that spreads inside a tube's faceplate: a small, blurred copy of the picture. */
export class Glow implements Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  private readonly cells: Uint32Array;
  private readonly shrunk: Uint32Array;
  private readonly smeared: Uint32Array;
  private readonly pixels: Uint32Array;

  constructor(
    private readonly source: Image,
    pixelAspect: number,
  ) {
    this.width = Math.round((source.width * pixelAspect) / CELL);
    this.height = Math.round(source.height / CELL);
    this.cells = new Uint32Array(this.width * this.height);
    this.shrunk = new Uint32Array(this.cells.length);
    this.smeared = new Uint32Array(this.cells.length);
    this.data = new Uint8ClampedArray(this.cells.buffer as ArrayBuffer);
    this.pixels = new Uint32Array(source.data.buffer);
  }

  /** The source has changed from the line `top` up to the line `foot`. */
  update(top: number, foot: number): void {
    const rows = {
      first: Math.max(0, Math.floor((top - GLOW_REACH) / CELL)),
      end: Math.min(this.height, Math.ceil((foot + GLOW_REACH) / CELL)),
    };
    this.shrink(rows);
    this.blur(this.shrunk, this.smeared, rows, { x: 1, y: 0 });
    this.blur(this.smeared, this.cells, rows, { x: 0, y: 1 });
  }

  /** Averages an even number of pixels each way, in which dithering cancels out. */
  private shrink({ first, end }: Rows): void {
    const { width, height, source, pixels, shrunk } = this;
    const [across, down] = [(source.width - 4) / (width - 1), (source.height - 4) / (height - 1)];
    const run = (at: number): number =>
      mean(mean(pixels[at], pixels[at + 1]), mean(pixels[at + 2], pixels[at + 3]));
    const pair = (at: number): number => mean(run(at), run(at + source.width));
    for (let y = first; y < end; y++) {
      const row = Math.round(y * down) * source.width;
      for (let x = 0; x < width; x++) {
        const at = row + Math.round(x * across);
        shrunk[y * width + x] = mean(pair(at), pair(at + 2 * source.width));
      }
    }
  }

  private blur(from: Uint32Array, to: Uint32Array, { first, end }: Rows, step: Point): void {
    const { x: across, y: down } = step;
    const { width, height } = this;
    for (let y = first; y < end; y++) {
      for (let x = 0; x < width; x++) {
        const before = Math.max(y - down, 0) * width + Math.max(x - across, 0);
        const after = Math.min(y + down, height - 1) * width + Math.min(x + across, width - 1);
        to[y * width + x] = mean(from[y * width + x], mean(from[before], from[after]));
      }
    }
  }
}

/** The mean of two packed colours, all four bytes at once. */
function mean(a = 0, b = 0): number {
  return ((a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f)) | 0;
}

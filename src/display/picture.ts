import type { Framebuffer } from './framebuffer';

/** A finished frame. Colours are 0xRRGGBB. */
export interface Picture {
  framebuffer: Framebuffer;
  palette: readonly number[];
  /** The palette index of the screen around the pixels. */
  border: number;
}

/** Each colour as the red, green, blue and alpha bytes of one word. */
export function packedColours(palette: Picture['palette']): Uint32Array {
  const bytes = new DataView(new ArrayBuffer(4 * palette.length));
  palette.forEach((rgb, index) => bytes.setUint32(4 * index, (rgb << 8) | 255));
  return new Uint32Array(bytes.buffer);
}

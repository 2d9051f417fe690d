import { PNG } from 'pngjs';
import { sum } from '../../src/common/lists';

const TILE_WIDTH = 680;
const GAP = 16;
const GROUND = 0x202024;
/** Samples down each pixel of the sheet, since no whole number gives the true pixel shapes. */
const SAMPLES = 3;

/** A screen with its border, at the shape that the glass gave it. */
export function tileOf({ station }) {
  const { framebuffer, palette, border } = station.picture();
  const pixels = framebuffer.pixels.slice();
  const { width, height, pixelAspect, border: margin } = station.machine.display;
  // Whole pixels across keep upright strokes even; the border takes up what is left.
  const across = Math.floor(TILE_WIDTH / width);
  const down = across / pixelAspect;
  const left = (TILE_WIDTH - width * across) / 2;
  const top = Math.round(Math.max(margin.height * down, left / 2));
  return {
    height: Math.round(height * down) + 2 * top,
    colourAt(tileX, tileY) {
      const [x, y] = [Math.floor((tileX - left) / across), Math.floor((tileY - top) / down)];
      return palette[x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : border];
    },
  };
}

function put(image, x, y, colours) {
  const at = 4 * (y * image.width + x);
  for (let channel = 0; channel < 3; channel++) {
    let total = 0;
    for (const colour of colours) total += (colour >> (16 - 8 * channel)) & 255;
    image.data[at + channel] = Math.round(total / colours.length);
  }
  image.data[at + 3] = 255;
}

/** One picture of rows of tiles. Each row is of one machine. */
export function contactSheet(rows) {
  const width = GAP + rows[0].length * (TILE_WIDTH + GAP);
  const height = GAP + sum(rows.map(([tile]) => tile.height + GAP));
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([GROUND >> 16, (GROUND >> 8) & 255, GROUND & 255, 255]));
  const colours = Array(SAMPLES);
  let top = GAP;
  for (const row of rows) {
    row.forEach((tile, column) => {
      for (let y = 0; y < tile.height; y++) {
        for (let x = 0; x < TILE_WIDTH; x++) {
          for (let n = 0; n < SAMPLES; n++) colours[n] = tile.colourAt(x, y + (n + 0.5) / SAMPLES);
          put(image, GAP + column * (TILE_WIDTH + GAP) + x, top + y, colours);
        }
      }
    });
    top += row[0].height + GAP;
  }
  return image;
}

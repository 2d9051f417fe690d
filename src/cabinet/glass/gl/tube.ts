import { clamp, range } from '../../../common/lists';
import type { Point } from '../../../display/geometry';
import { ontoTube } from '../projection';

// In picture heights.
const CORNER = 0.034;
const SOFT_EDGE = 0.005;
/** Enough cells that their straight sides stay within a twentieth of a pixel of the curve. */
const CELLS = 18;

/** Triangles, with the vertex shader's inputs for their corners. */
export interface Shape {
  attributes: Record<string, number[]>;
  indexBuffer?: number[];
}

/** Grid lines from 0 to 1, closer together near the ends. `unit` is a picture height. */
function gridLines(unit: number): number[] {
  const rim = [0, SOFT_EDGE, CORNER / 3, CORNER / 1.6].map((depth) => depth * unit);
  const start = CORNER * unit;
  const middle = range(CELLS + 1).map((cell) => start + (cell / CELLS) * (1 - 2 * start));
  return [...rim, ...middle, ...rim.map((line) => 1 - line).reverse()];
}

/** Draws the square corners of the picture in to quarter circles. */
function rounded({ x, y }: Point, aspect: number): Point {
  const beyond = (at: number, margin: number): number => at - clamp(at, margin, 1 - margin);
  const [across, down] = [beyond(x, CORNER / aspect), beyond(y, CORNER)];
  if (across === 0 || down === 0) return { x, y };
  const pull =
    1 - Math.max(Math.abs(across * aspect), Math.abs(down)) / Math.hypot(across * aspect, down);
  return { x: x - across * pull, y: y - down * pull };
}

/** The beam lands at a slant far from the middle, and is dimmer there. */
function brightnessAt({ x, y }: Point): number {
  const [across, down] = [(2 * x - 1) ** 2, (2 * y - 1) ** 2];
  return 1 - 0.025 * (across + down) - 0.085 * across * down;
}

/** The face of a tube. Bending a mesh costs far less than bending every device pixel. */
export function tubeShape(aspect: number, isCurved: boolean): Shape {
  const [columns, rows] = [gridLines(1 / aspect), gridLines(1)];
  const aPosition: number[] = [];
  const aPlace: number[] = [];
  const aBrightness: number[] = [];
  const indexBuffer: number[] = [];
  for (const y of rows) {
    for (const x of columns) {
      const place = isCurved ? rounded({ x, y }, aspect) : { x, y };
      const position = isCurved ? ontoTube(place) : place;
      const isOnRim = isCurved && (x === 0 || x === 1 || y === 0 || y === 1);
      const here = aBrightness.length;
      const below = here + columns.length;
      aPosition.push(position.x, position.y);
      aPlace.push(place.x, place.y);
      aBrightness.push(isOnRim ? 0 : brightnessAt(place));
      if (x < 1 && y < 1) indexBuffer.push(here, here + 1, below, here + 1, below + 1, below);
    }
  }
  return { attributes: { aPosition, aPlace, aBrightness }, indexBuffer };
}

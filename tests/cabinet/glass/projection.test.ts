import { describe, expect, test } from 'vitest';
import { projectionFor } from '../../../src/cabinet/glass/projection';
import { range } from '../../../src/common/lists';
import { seededRandom } from '../../../src/common/random';
import { bottom, contains, inset, rect, right } from '../../../src/display/geometry';
import { MACHINES } from '../../support/catalogue';

const NEAR_EACH_SIDE = [
  [0.01, 0.5],
  [0.99, 0.5],
  [0.5, 0.01],
  [0.5, 0.99],
] as const;

describe.each(MACHINES)('$name', ({ display }) => {
  test.each([false, true])('every pixel is found where it is put (curved: %s)', (isCurved) => {
    const projection = projectionFor(display, isCurved);
    let misses = 0;
    for (let y = 0; y < display.height; y++) {
      for (let x = 0; x < display.width; x++) {
        const box = projection.toGlass({ x, y, width: 1, height: 1 });
        for (const [across, down] of NEAR_EACH_SIDE) {
          const found = projection.toPixel({
            x: box.x + across * box.width,
            y: box.y + down * box.height,
          });
          if (found.x !== x || found.y !== y) misses++;
        }
      }
    }
    expect(misses).toBe(0);
  });

  test('the bounds of a bent box hold all of its edge', () => {
    const projection = projectionFor(display, true);
    const random = seededRandom('bounds');
    for (let round = 0; round < 50; round++) {
      const [x, y] = [random(display.width), random(display.height)];
      const box = rect(x, y, 1 + random(display.width - x), 1 + random(display.height - y));
      const bounds = inset(projection.boundsOf(box), -1e-6);
      const edge = range(21).flatMap((step) => {
        const [across, down] = [x + (box.width * step) / 20, y + (box.height * step) / 20];
        return [
          [across, y],
          [across, bottom(box)],
          [x, down],
          [right(box), down],
        ].map(([left, top]) => projection.toGlass(rect(left, top, 0, 0)));
      });
      expect(edge.filter((place) => !contains(bounds, place))).toEqual([]);
    }
  });

  test('a projection keeps its identity', () => {
    expect(projectionFor(display, true)).toBe(projectionFor(display, true));
    expect(projectionFor(display, true)).not.toBe(projectionFor(display));
  });
});

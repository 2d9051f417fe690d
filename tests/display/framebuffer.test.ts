import { expect, it } from 'vitest';
import { CLEAR, Framebuffer } from '../../src/display/framebuffer';
import { rect } from '../../src/display/geometry';

it.each([
  ['a fill is clipped, not wrapped', (target) => target.fill(rect(2, -1, 5, 3), 1), '001001000'],
  ['a pixel outside is dropped', (target) => target.plot(3, 0, 1), '000000000'],
  ['an outline lies inside its box', (target) => target.outline(rect(0, 0, 3, 3), 1), '111101111'],
  [
    'a pattern may leave pixels clear',
    (target) => target.fill(rect(0, 0, 3, 1), (x) => (x === 1 ? CLEAR : 2)),
    '202000000',
  ],
  [
    'a gradient goes by rows, and may leave some clear',
    (target) => target.fill(rect(1, -1, 5, 5), { atRow: (y) => (y === 1 ? CLEAR : y + 1) }),
    '011000033',
  ],
])('%s', (_, draw, pixels) => {
  const target = new Framebuffer(3, 3);
  draw(target);
  expect(target.pixels.join('')).toBe(pixels);
});

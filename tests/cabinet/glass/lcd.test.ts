import { expect, test } from 'vitest';
import { gapSeries } from '../../../src/cabinet/glass/gl/shaders';
import { RESPONSE_MS, SlowResponse, withContrast } from '../../../src/cabinet/glass/glass-image';
import { Framebuffer } from '../../../src/display/framebuffer';

test('the contrast wheel fades the ink one way and darkens the ground the other', () => {
  const picture = { framebuffer: new Framebuffer(1, 1), palette: [0xc8c8c8, 0], border: 0 };
  const at = (contrast: number): readonly number[] => withContrast(picture, contrast).palette;
  expect(at(0.5)).toEqual([0xc8c8c8, 0, 0xc8c8c8]);
  expect(at(0)).toEqual([0xc8c8c8, 0x969696, 0xc8c8c8]);
  expect(at(1)).toEqual([0x5a5a5a, 0, 0xc8c8c8]);
});

test('a dot starts to turn at once, and stops exactly on its colour', () => {
  const shown = Uint8ClampedArray.of(0);
  const response = new SlowResponse(Uint8ClampedArray.of(200), shown);
  response.start(0);
  response.advance(0);
  expect(shown[0]).toBeGreaterThan(40);
  expect(shown[0]).toBeLessThan(160);
  response.advance(RESPONSE_MS);
  expect([shown[0], response.isMoving]).toEqual([200, false]);
});

test('the grid has no wave that is too fine for the device', () => {
  expect(gapSeries(2).slice(1)).toEqual([0, 0, 0]);
  expect(gapSeries(4).slice(1).map(Math.sign)).toEqual([1, 0, 0]);
});

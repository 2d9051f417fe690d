import type { Point } from '../../../display/geometry';
import type { Display } from '../../../machines/machine';
import { BULGE } from '../curve';
import { glassAspect } from '../projection';
import type { Look } from '../surface';
import crt from './crt.frag?raw';
import { gapSeries, maskFor, resolvable, spotSteepness } from './detail';
import lcd from './lcd.frag?raw';
import sharp from './sharp.frag?raw';
import { tubeShape, type Shape } from './tube';
import tube from './tube.vert?raw';
import wholeScreen from './whole-screen.vert?raw';

interface Recipe {
  shape(display: Display): Shape;
  vertex: string;
  fragment: string;
  /** The shader's own vectors. `scale` is device pixels to each of the machine's. */
  uniforms(display: Display, scale: Point, image: ImageData): Record<string, number[]>;
}

const FLAT = {
  shape: (): Shape => ({ attributes: { aPosition: [0, 0, 2, 0, 0, 2] } }),
  vertex: wholeScreen,
};

export const LOOKS: Record<Look, Recipe> = {
  clean: { ...FLAT, fragment: sharp, uniforms: () => ({}) },
  lcd: {
    ...FLAT,
    fragment: lcd,
    uniforms: ({ border }, scale, { data }) => ({
      uBorder: [border.width, border.height],
      uGaps: gapSeries(Math.min(scale.x, scale.y)),
      uGround: Array.from(data.subarray(0, 3), (byte) => byte / 255),
    }),
  },
  crt: {
    shape: (display) => tubeShape(glassAspect(display)),
    vertex: tube,
    fragment: crt,
    uniforms(_, scale, { width, height }) {
      const steepness = spotSteepness(scale);
      const { pitch, strength } = maskFor(scale);
      return {
        uSpot: [1 / width, 1 / height, steepness.x, steepness.y],
        uDetail: [resolvable(scale.y / (1 + BULGE.y)), strength, 1 / pitch],
      };
    },
  },
};

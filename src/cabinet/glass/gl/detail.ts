import type { Point } from '../../../display/geometry';

function ramp(from: number, to: number, value: number): number {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** How much of a wave to draw, by its length in device pixels. Near two, it would beat with them. */
export function resolvable(wavelength: number): number {
  return ramp(2.1, 2.9, wavelength);
}

/** The share of an LCD dot's pitch that is the gap to the next. */
const GAP = 0.16;

/** The gaps between dots as a Fourier series: the mean, then the first three waves. */
export function gapSeries(scale: number): number[] {
  const wave = (n: number): number =>
    ((2 * Math.sin(Math.PI * n * GAP)) / (Math.PI * n)) * resolvable(scale / n);
  return [GAP, wave(1), wave(2), wave(3)];
}

/**
 * The phosphor stripes: a whole number of device pixels to a stripe, so that they cannot beat with
 * those, and absent where the machine's own pixels are fine enough to beat with them.
 */
export function maskFor(scale: Point): { pitch: number; strength: number } {
  const pitch = Math.max(3, Math.round(scale.y / 2));
  return { pitch, strength: 0.3 * ramp(0.6, 0.95, scale.x / pitch) };
}

/** How steeply one pixel gives way to the next: the beam's spot blurs most along its line. */
export function spotSteepness(scale: Point): Point {
  const within = (most: number, pitch: number): number => Math.min(Math.max(0.9 * pitch, 1), most);
  return { x: within(2.4, scale.x), y: within(3.3, scale.y) };
}

import symbolSource from '../../../roms-fonts/amiga-symbols.txt?raw';
import fontSource from '../../../roms-fonts/amiga.txt?raw';
import { drawText } from '../../display/font';
import { CLEAR, type Framebuffer, type Paint } from '../../display/framebuffer';
import { bottom, inset, rect, right, type Point, type Rect } from '../../display/geometry';
import { drawSprite, parseSprites } from '../../display/sprite';
import { textFace } from '../../display/text-face';
import type { TextStyle } from '../../ui/nodes';

export const DISPLAY = {
  kind: 'crt' as const,
  width: 640,
  height: 256,
  pixelAspect: 0.52,
  border: { width: 20, height: 7 },
};
export const SCREEN = rect(0, 0, DISPLAY.width, DISPLAY.height);
export const CELL = 8;
export const GADGET_HEIGHT = 14;

export const GREY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const FILL = 3;
export const RED = 4;
export const GREEN = 5;
export const BLUE = 6;
export const ORANGE = 7;

/** Not a pen: the pointer is a sprite, with colours of its own. */
export const CREAM = 8;

/** Workbench 3's eight pens, then the pointer's cream. */
export const PALETTE: readonly number[] = [
  0xaaaaaa, 0x000000, 0xffffff, 0x6688bb, 0xee4444, 0x55dd55, 0x0044dd, 0xee9900, 0xeeeecc,
];

export const FONT = textFace(fontSource, () => import('../../../roms-fonts/amiga-extra.txt?raw'));
const symbol = parseSprites(symbolSource);

export const SYMBOL_PENS = { K: BLACK, W: WHITE, b: FILL, g: GREY };

export function drawSymbol(
  target: Framebuffer,
  name: string,
  at: Point,
  pens: Readonly<Record<string, number>> = SYMBOL_PENS,
): void {
  drawSprite(target, symbol(name), at, pens);
}

export function print(
  target: Framebuffer,
  at: Point,
  text: string,
  pen: Paint = BLACK,
  style: TextStyle = {},
): void {
  drawText(target, FONT, at, text, pen, { smear: style.bold === true });
  if (style.underline) target.fill(rect(at.x, at.y + CELL - 1, text.length * CELL, 1), pen);
}

/** One pixel in four, with alternate rows shifted by two. */
export function ghosting(box: Point, pen: number): Paint {
  return (x, y) => ((x - box.x + 2 * (y - box.y)) % 4 === 0 ? pen : CLEAR);
}

/** Edges are one pixel high and two wide, and meet in mitres at two of the corners. */
export function drawBevel(target: Framebuffer, box: Rect, recessed = false): void {
  const [upper, lower] = recessed ? [BLACK, WHITE] : [WHITE, BLACK];
  target.outline(box, lower, 2, 1);
  target.fill(rect(box.x, box.y, box.width - 1, 1), upper);
  target.fill(rect(box.x, box.y, 2, box.height - 1), upper);
  target.plot(box.x, bottom(box) - 1, upper);
}

/** The one-pixel edge of windows and their gadgets. */
export function drawThinBevel(target: Framebuffer, box: Rect, recessed = false): void {
  const [upper, lower] = recessed ? [BLACK, WHITE] : [WHITE, BLACK];
  target.outline(box, upper);
  target.fill(rect(right(box) - 1, box.y + 1, 1, box.height - 1), lower);
  target.fill(rect(box.x + 1, bottom(box) - 1, box.width - 1, 1), lower);
}

export function drawRidge(target: Framebuffer, box: Rect): void {
  drawBevel(target, box);
  drawBevel(target, inset(box, 2, 1), true);
}

export function drawButtonBox(
  target: Framebuffer,
  box: Rect,
  pressed: boolean,
  face: Paint = GREY,
): void {
  target.fill(box, pressed ? FILL : face);
  drawBevel(target, box, pressed);
}

/** A sprite pixel is two screen pixels wide. The stopwatch's hot spot is six from its left. */
export function drawPointer(target: Framebuffer, { x, y }: Point, isBusy: boolean): void {
  const pens = { R: RED, K: BLACK, C: CREAM };
  if (isBusy) drawSprite(target, symbol('stopwatch'), { x: x - 12, y }, pens, 2);
  else drawSprite(target, symbol('arrow'), { x, y }, pens, 2);
}

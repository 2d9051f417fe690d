import boldSource from '../../../roms-fonts/z88-bold.txt?raw';
import symbolSource from '../../../roms-fonts/z88-symbols.txt?raw';
import tinySource from '../../../roms-fonts/z88-tiny.txt?raw';
import normalSource from '../../../roms-fonts/z88.txt?raw';
import { drawText } from '../../display/font';
import type { Framebuffer } from '../../display/framebuffer';
import { rect, type Point, type Rect } from '../../display/geometry';
import { drawSprite, parseSprites } from '../../display/sprite';
import { textFace } from '../../display/text-face';
import type { TextStyle } from '../../ui/nodes';

export const UNLIT = 0;
export const LIT = 1;
export const GREY = 2;
export const PALETTE: readonly number[] = [0xd2e0b9, 0x461b7d, 0x90b0a7];

export const DISPLAY = {
  kind: 'lcd' as const,
  width: 640,
  height: 64,
  pixelAspect: 1,
  border: { width: 4, height: 4 },
};
export const CELL = { width: 6, height: 8 };
export const ROWS = 8;
export const APPLICATION_COLUMNS = 94;

export const TOPIC_AREA = rect(0, 0, 60, 64);
export const APPLICATION_WINDOW = rect(60, 0, 564, 64);
export const OZ_WINDOW = rect(624, 0, 16, 64);

const NORMAL = textFace(normalSource, () => import('../../../roms-fonts/z88-extra.txt?raw'));
const BOLD = textFace(boldSource, () => import('../../../roms-fonts/z88-bold-extra.txt?raw'));
const TINY = textFace(tinySource, () => import('../../../roms-fonts/z88-tiny-extra.txt?raw'));
const symbol = parseSprites(symbolSource);

/** Cells of the application window, in screen pixels. */
export function windowCells(column: number, row: number, columns: number, rows = 1): Rect {
  const x = APPLICATION_WINDOW.x + column * CELL.width;
  return rect(x, row * CELL.height, columns * CELL.width, rows * CELL.height);
}

/** Prints as the screen driver does. Flash is left to the caller, which knows the time. */
export function print(target: Framebuffer, at: Point, text: string, style: TextStyle = {}): void {
  const font = style.tiny ? TINY : style.bold ? BOLD : NORMAL;
  const lit = style.grey ? GREY : LIT;
  const ink = style.reverse ? UNLIT : lit;
  const width = text.length * CELL.width;
  if (style.reverse) target.fill(rect(at.x, at.y, width, CELL.height), lit);
  drawText(target, font, at, text, ink);
  if (style.underline) target.fill(rect(at.x, at.y + CELL.height - 1, width, 1), ink);
}

export function printSymbol(target: Framebuffer, at: Point, name: string, colour = LIT): void {
  drawSprite(target, symbol(name), at, { '#': colour });
}

export function invert(target: Framebuffer, box: Rect): void {
  target.fill(
    box,
    target.recolour((colour) => (colour === UNLIT ? LIT : UNLIT)),
  );
}

/** The upright line in the middle of a column of cells. */
export function drawBar(target: Framebuffer, cell: Point, rows = ROWS): void {
  target.fill(rect(cell.x + 3, cell.y, 1, rows * CELL.height), LIT);
}

/** Side bars in the first and last columns, and a banner across the top row. */
export function drawWindow(target: Framebuffer, box: Rect, banner?: string): void {
  const columns = box.width / CELL.width;
  const rows = box.height / CELL.height;
  target.fill(box, UNLIT);
  drawBar(target, box, rows);
  drawBar(target, { x: box.x + box.width - CELL.width, y: box.y }, rows);
  if (banner === undefined) return;
  target.fill(rect(box.x + 3, box.y, box.width - 5, CELL.height - 1), LIT);
  const x = box.x + Math.floor((columns - banner.length) / 2) * CELL.width;
  drawText(target, TINY, { x, y: box.y }, banner, UNLIT);
}

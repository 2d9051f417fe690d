import symbolSource from '../../../roms-fonts/st-symbols.txt?raw';
import { checker, type Framebuffer, type Paint } from '../../display/framebuffer';
import { centred, inset, rect, type Point, type Rect, type Size } from '../../display/geometry';
import { drawSprite, parseSprites } from '../../display/sprite';
import { fieldText } from '../../ui/field-text';
import type { Intent } from '../../ui/intents';
import type { Control } from '../../ui/nodes';
import type { Part } from '../../ui/scene';

import { decoration, gadget } from '../kit/node-parts';
import type { Skin } from '../kit/skin';
import { loadTheme } from './palette';
import { programSkin } from './skin';
import { BLACK, CELL, invert, print, SYSTEM_FONT, WHITE, WORK_AREA } from './video';

export const symbol = parseSprites(symbolSource);

/** GEM's lightest fill, on title bars and scroll tracks. */
export const DOTTED: Paint = (x, y) => (y % 2 === 0 && (x + y) % 4 === 0 ? BLACK : WHITE);

export function drawSymbol(target: Framebuffer, name: string, at: Point): void {
  drawSprite(target, symbol(name), at, { '#': BLACK, o: WHITE });
}

/** A button's border lies outside its box: two pixels, or three for the default. */
export function buttonBorder({ keys }: Pick<Control<Intent>, 'keys'>): number {
  return keys?.includes('Enter') ? 3 : 2;
}

export function drawBox(target: Framebuffer, box: Rect, fill: Paint = WHITE): void {
  target.fill(box, fill);
  target.outline(box, BLACK);
}

export function centredDialog(size: Size): Rect {
  return centred(size, WORK_AREA);
}

/** A dialog's box, inside its outline of two white pixels and one black. */
export function dialogFrame(box: Rect, border: number): Part {
  const outer = inset(box, -3);
  return decoration('frame', outer, (target) => {
    drawBox(target, outer);
    target.outline(box, BLACK, border);
  });
}

/** A boxed symbol such as a scroll arrow, which inverts while it is held. */
export function symbolGadget(name: string, glyph: string, box: Rect, intent: Intent): Part {
  return gadget(name, name, box, intent, (target, look) => {
    drawBox(target, box);
    drawSymbol(target, glyph, centred(SYSTEM_FONT, box));
    if (look.pressed) invert(target, inset(box, 1));
  });
}

/** Dialogs are GEM's own: black on white, whatever the program's colours. */
export const gemSkin: Skin = {
  ...programSkin(loadTheme({})),

  text: (target, at, text, style) => print(target, at, text, BLACK, style),

  button(target, node, look) {
    const face = inset(node.rect, buttonBorder(node));
    target.fill(node.rect, look.focused ? checker(BLACK, WHITE) : BLACK);
    target.fill(face, WHITE);
    const text = centred({ width: node.label.length * CELL, height: CELL }, face);
    print(target, text, node.label, BLACK, { grey: node.disabled === true });
    if (look.pressed || look.focused) invert(target, face);
  },

  fieldGrid: ({ rect: box }) => ({ box, cell: SYSTEM_FONT }),

  field(target, node, look) {
    const { rect: box, input } = node;
    const { lines, caret, selection } = fieldText(input.value, gemSkin.fieldGrid(node), look);
    const template = Math.min(input.maxLength, Math.floor(box.width / CELL));
    for (const line of lines) print(target, line.rect, line.text.padEnd(template, '_'), BLACK);
    for (const cells of selection) invert(target, cells);
    if (caret) target.fill(rect(caret.x, box.y, 1, box.height), BLACK);
  },
};

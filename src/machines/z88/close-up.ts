import { centredText } from '../../display/font';
import type { Framebuffer } from '../../display/framebuffer';
import { bottom, inset, rect, right, type Rect } from '../../display/geometry';
import type { CloseUpLook, CloseUpStage } from '../kit/close-up-look';
import { drawLarge, LARGE_FONT, type Skin } from '../kit/skin';
import { CELL, GREY, invert, LIT, PALETTE, print, UNLIT } from './lcd';
import { skin } from './skin';

/** A box with its corners off, as the screen driver's own line characters make. */
function drawBox(target: Framebuffer, box: Rect, colour: number): void {
  for (const y of [box.y, bottom(box) - 1])
    target.fill(rect(box.x + 1, y, box.width - 2, 1), colour);
  for (const x of [box.x, right(box) - 1])
    target.fill(rect(x, box.y + 1, 1, box.height - 2), colour);
}

function hasRoomForLarge(box: Rect, text: string): boolean {
  return box.height >= LARGE_FONT.height + 2 && box.width >= text.length * LARGE_FONT.width;
}

/** The strip's widgets are one cell high. These are the same in dots, at the size of a finger. */
const boxedSkin: Skin = {
  ...skin,

  large(target, box, text, ink) {
    if (!hasRoomForLarge(box, text)) skin.large(target, box, text, ink);
    else drawLarge(target, box, text, skin.ink(ink, box) === UNLIT ? UNLIT : LIT, 1);
  },

  panel(target, { rect: box, borderless }) {
    target.fill(box, UNLIT);
    if (!borderless) drawBox(target, box, LIT);
  },

  button(target, { rect: box, label, keys, disabled = false, surface }, look) {
    const isDefault = keys?.includes('Enter') === true && !disabled;
    target.fill(inset(box, 1), UNLIT);
    if (surface) target.outline(inset(box, 1), skin.ink(surface, box), 3);
    drawBox(target, box, disabled ? GREY : LIT);
    print(target, centredText(label, CELL, box), label, { grey: disabled, bold: isDefault });
    if (isDefault !== (look.pressed || look.focused)) invert(target, inset(box, 1));
  },

  tile(target, { rect: box, label, shape, selected, disabled }, look) {
    const isGrey = shape === 'key' && disabled === true;
    target.fill(inset(box, 1), UNLIT);
    drawBox(target, box, isGrey || (shape === 'slot' && label === '' && !selected) ? GREY : LIT);
    if (shape === 'fixed') target.outline(inset(box, 1), LIT);
    if (hasRoomForLarge(box, label)) drawLarge(target, box, label, isGrey ? GREY : LIT, 1);
    else print(target, centredText(label, CELL, box), label, { grey: isGrey, bold: true });
    if (selected === true || look.pressed || look.focused) invert(target, inset(box, 1));
  },

  fieldGrid: ({ rect: box }) => ({ box: inset(box, 3), cell: CELL }),

  field(target, node, look) {
    drawBox(target, inset(node.rect, 1), look.focused ? LIT : GREY);
    skin.field(target, { ...node, rect: inset(node.rect, 3) }, look);
  },

  meter(target, { rect: box, fraction }) {
    const track = inset(box, 0, 1);
    target.fill(track, GREY);
    target.fill({ ...track, width: Math.round(track.width * fraction) }, LIT);
  },
};

export function closeUpLook({ title, menus }: CloseUpStage): CloseUpLook {
  return {
    skin: boxedSkin,
    palette: PALETTE,
    border: UNLIT,
    paper: UNLIT,
    margin: { width: 0, height: 0 },
    bar(target, box) {
      const key = menus.length > 0 ? 'MENU' : '';
      const columns = Math.floor(box.width / CELL.width) - key.length - 2;
      const banner = { tiny: true, reverse: true };
      target.fill({ ...box, height: CELL.height + 1 }, LIT);
      print(target, { x: box.x + 3, y: box.y + 1 }, title.slice(0, columns), banner);
      print(target, { x: right(box) - 3 - key.length * CELL.width, y: box.y + 1 }, key, banner);
    },
    entry(target, box, isLit) {
      target.fill(isLit ? box : rect(box.x, bottom(box) - 1, box.width, 1), isLit ? LIT : GREY);
      return isLit;
    },
  };
}

import { centredText } from '../../display/font';
import type { Framebuffer, Paint } from '../../display/framebuffer';
import { centred, inset, rect, type Rect } from '../../display/geometry';
import { fieldText } from '../../ui/field-text';
import type { Ink } from '../../ui/inks';
import type { Control, TextStyle } from '../../ui/nodes';
import type { PartState } from '../../ui/scene';
import type { Skin } from '../kit/skin';
import { CELL, drawWindow, GREY, invert, LIT, print, printSymbol, UNLIT } from './lcd';

const HATCHED: Paint = (x, y) => ((x + y) % 3 === 0 ? LIT : UNLIT);

const PATTERNS: Partial<Record<Ink, Paint>> = {
  ground: UNLIT,
  panel: UNLIT,
  shine: UNLIT,
  tile: UNLIT,
  tileLight: UNLIT,
  dim: GREY,
  tileDark: GREY,
  second: HATCHED,
  secondLight: HATCHED,
  secondDark: HATCHED,
};

/** The keys that have a three-cell symbol. */
const KEY_CAPS = ['Enter', 'Escape', 'Backspace'];
const KEY_CAP_COLUMNS = 3;
const KEY_SIGNS: Readonly<Record<string, string>> = { PageUp: '↑', PageDown: '↓' };

type Labelled = Pick<Control, 'label' | 'keys'>;

/** A command on the screen reads as its key, a space and its name. */
function keyColumns({ keys: [key] = [] }: Labelled): number {
  return key !== undefined && KEY_CAPS.includes(key) ? KEY_CAP_COLUMNS : 1;
}

export function buttonWidth(control: Labelled): number {
  return (keyColumns(control) + 1 + control.label.length) * CELL.width;
}

export function drawCursor(target: Framebuffer, cell: Rect, look: PartState): void {
  if (look.blink(700, 300)) invert(target, cell);
}

function drawBrackets(target: Framebuffer, box: Rect, colour: number): void {
  const frame = rect(box.x + 2, box.y, box.width - 3, 7);
  target.outline(frame, colour);
  target.fill(inset(frame, 2, 0), UNLIT);
}

function printCentred(
  target: Framebuffer,
  box: Rect,
  text: string,
  ink: Ink,
  style: TextStyle,
): void {
  const cells = centredText(text, CELL, box);
  const at = { x: cells.x, y: cells.y + (box.height > CELL.height ? 1 : 0) };
  print(target, at, text, { ...style, reverse: PATTERNS[ink] === UNLIT });
}

export const skin: Skin = {
  ink: (ink) => PATTERNS[ink] ?? LIT,
  cell: () => CELL,

  text(target, at, text, style) {
    print(target, at, text, { ...style, grey: style.grey ?? style.ink === 'dim' });
  },

  large: (target, box, text, ink) => printCentred(target, box, text, ink, { bold: true }),
  small: (target, box, text, ink) => printCentred(target, box, text, ink, { tiny: true }),

  panel(target, { rect: box, banner, borderless }) {
    if (!borderless) drawWindow(target, box, banner);
  },

  button(target, node, look) {
    const { x, y } = node.rect;
    const grey = node.disabled ?? false;
    const [key] = node.keys ?? [];
    if (key === undefined) print(target, { x, y }, '▶', { grey });
    else if (KEY_CAPS.includes(key)) printSymbol(target, { x, y }, key, grey ? GREY : LIT);
    else {
      print(target, { x, y }, KEY_SIGNS[key] ?? key, {
        tiny: true,
        reverse: true,
        underline: true,
        grey,
      });
      target.fill(rect(x + CELL.width, y, 1, CELL.height - 1), grey ? GREY : LIT);
    }
    const labelAt = { x: x + (keyColumns(node) + 1) * CELL.width, y };
    print(target, labelAt, node.label, { grey, reverse: look.focused || look.pressed });
  },

  tile(target, node, look) {
    const grey = node.shape === 'key' && node.disabled === true;
    const isReversed = node.selected === true || look.pressed;
    if (node.shape !== 'fixed' && !isReversed)
      drawBrackets(target, node.rect, node.disabled ? GREY : LIT);
    print(target, centred(CELL, node.rect), node.label, { grey, bold: node.shape === 'fixed' });
    if (isReversed)
      invert(target, rect(node.rect.x + 2, node.rect.y, node.rect.width - 3, CELL.height));
    if (look.focused) drawCursor(target, centred(CELL, node.rect), look);
  },

  fieldGrid: ({ rect: box }) => ({ box, cell: CELL }),

  field(target, node, look) {
    const isOpen = node.open === undefined;
    const shown = fieldText(node.input.value, skin.fieldGrid(node), look);
    for (const line of shown.lines) {
      if (isOpen) target.fill(rect(line.rect.x, line.rect.y + 7, line.rect.width, 1), GREY);
      print(target, line.rect, line.text);
    }
    if (!isOpen && look.focused) invert(target, node.rect);
    else if (shown.selection.length > 0) for (const cells of shown.selection) invert(target, cells);
    else if (shown.caret) drawCursor(target, shown.caret, look);
  },

  meter(target, { rect: box, fraction }) {
    const frame = rect(box.x, box.y, box.width, CELL.height - 1);
    const bar = inset(frame, 2);
    target.outline(frame, LIT);
    target.fill({ ...bar, width: Math.round(bar.width * fraction) }, LIT);
  },

  focusMark(target, box) {
    invert(target, centred({ width: 10, height: Math.min(10, box.height) }, box));
  },
};

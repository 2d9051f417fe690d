import { wrap } from '../../common/wrap';
import { inset, rect, type Rect } from '../../display/geometry';
import type { AlertDialog } from '../../ui/dialogs';
import type { Intent } from '../../ui/intents';
import type { Control } from '../../ui/nodes';
import type { Part } from '../../ui/scene';
import { alertButtons, buttonPart } from '../kit/dialog-parts';
import { decoration, partFor } from '../kit/node-parts';
import { buttonBorder, centredDialog, dialogFrame, drawSymbol, gemSkin } from './gem';
import { CELL } from './video';

const MOST_LINES = 5;
const MOST_COLUMNS = 30;
const ICON_COLUMNS = 5;

function buttonColumns(buttons: readonly Control<Intent>[]): number {
  return Math.max(...buttons.map(({ label }) => label.length)) + 1;
}

export function buttonRowColumns(buttons: readonly Control<Intent>[]): number {
  return buttons.length * (buttonColumns(buttons) + 2) - 2;
}

export function gemButton(control: Control<Intent>, face: Rect): Part {
  return buttonPart(control, inset(face, -buttonBorder(control)), gemSkin);
}

/** Equal buttons, two cells apart, centred across a dialog. */
export function buttonRowParts(
  buttons: readonly Control<Intent>[],
  dialog: Rect,
  y: number,
): Part[] {
  const width = buttonColumns(buttons);
  const first = Math.floor((Math.floor(dialog.width / CELL) - buttonRowColumns(buttons)) / 2);
  return buttons.map((control, index) =>
    gemButton(
      control,
      rect(dialog.x + (first + index * (width + 2)) * CELL, y, width * CELL, CELL),
    ),
  );
}

/** Sized as TOS 1.04 sizes it. Null when the text is too long for an alert box. */
export function alertParts(dialog: AlertDialog): Part[] | null {
  const lines = wrap(dialog.text, MOST_COLUMNS);
  if (lines.length > MOST_LINES) return null;
  const buttons = alertButtons(dialog);
  const longest = Math.max(...lines.map((line) => line.length));
  const columns = Math.max(longest, buttonRowColumns(buttons)) + 2 + ICON_COLUMNS;
  const box = centredDialog({ width: columns * CELL, height: (MOST_LINES + 2) * CELL + 4 });
  const icon = rect(box.x + CELL, box.y + CELL, 32, 32);
  const text = rect(
    box.x + (ICON_COLUMNS + 1) * CELL,
    box.y + 3,
    longest * CELL,
    lines.length * CELL,
  );
  return [
    dialogFrame(box, 1),
    decoration('icon', icon, (target) => drawSymbol(target, dialog.icon, icon)),
    partFor({ kind: 'text', id: 'text', rect: text, lines }, gemSkin),
    ...buttonRowParts(buttons, box, box.y + (MOST_LINES + 1) * CELL),
  ];
}

import { wrap } from '../../common/wrap';
import { rect } from '../../display/geometry';
import type { AlertDialog } from '../../ui/dialogs';
import type { Part } from '../../ui/scene';
import { alertButtons } from '../kit/dialog-parts';
import { decoration, partFor } from '../kit/node-parts';
import { buttonRowColumns, buttonRowParts } from './buttons';
import { centredDialog, dialogFrame, drawSymbol, gemSkin } from './gem';
import { CELL } from './video';

const MOST_LINES = 5;
const MOST_COLUMNS = 30;
const ICON_COLUMNS = 5;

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

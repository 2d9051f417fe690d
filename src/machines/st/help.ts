import { inset, rect } from '../../display/geometry';
import type { GuideDialog } from '../../ui/dialogs';
import type { Part } from '../../ui/scene';
import { dismissControl } from '../kit/dialog-parts';
import { guideView } from '../kit/guide-parts';
import { gemButton } from './buttons';
import { BLACK, CELL, invert, print } from './video';
import { infoLineOf, windowParts, workAreaOf } from './window';

const WINDOW = { rect: rect(0, 11, 318, 187), infoHeight: 18 };

/** A GEM window, with its buttons on the information line and its links underlined. */
export function helpParts(dialog: GuideDialog): Part[] {
  const grid = { box: inset(workAreaOf(WINDOW), 7, 2), cellWidth: CELL, lineHeight: CELL + 2 };
  const view = guideView(dialog, grid, (target, span, place, look) => {
    const underline = span.link !== undefined;
    const text = underline ? span.text : span.bold ? span.text.toUpperCase() : span.text;
    print(target, { x: place.x, y: place.y + 1 }, text, BLACK, { underline: span.underline });
    if (underline) target.fill(rect(place.x + 4, place.y + CELL + 1, place.width - CELL, 1), BLACK);
    if (look.focused || look.pressed) invert(target, place);
  });
  const { id, label, keys, intent } = dismissControl(dialog.dismiss);
  const { frame, gadgets } = windowParts({
    ...WINDOW,
    title: dialog.title,
    close: { id, name: label, keys, intent, focusable: true },
    scroll: view,
  });
  const line = infoLineOf(WINDOW);
  const buttons = dialog.buttons.map((control, index) =>
    gemButton(control, rect(line.x + 9 + index * 77, line.y + 5, 69, CELL)),
  );
  return [frame, ...view.parts, ...buttons, ...gadgets];
}

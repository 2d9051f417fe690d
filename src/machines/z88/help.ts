import type { GuideDialog } from '../../ui/dialogs';
import type { Part } from '../../ui/scene';
import { buttonPart, dismissControl } from '../kit/dialog-parts';
import { guideView } from '../kit/guide-parts';
import { decoration } from '../kit/node-parts';
import { CELL, drawWindow, print, ROWS, windowCells } from './lcd';
import { skin } from './skin';

const TEXT_COLUMNS = 78;
const KEY_COLUMNS = 16;

/** As OZ shows help: the text in one window, and the keys that go on from it in another. */
export function helpParts(dialog: GuideDialog): Part[] {
  const [text, keys] = [
    windowCells(0, 0, TEXT_COLUMNS, ROWS),
    windowCells(TEXT_COLUMNS, 0, KEY_COLUMNS, ROWS),
  ];
  const grid = {
    box: windowCells(2, 1, TEXT_COLUMNS - 4, ROWS - 1),
    cellWidth: CELL.width,
    lineHeight: CELL.height,
  };
  const view = guideView(dialog, grid, (target, span, place, look) => {
    const isLink = span.link !== undefined;
    print(target, place, isLink ? span.text.replace(/^ (.*) $/, '[$1]') : span.text, {
      bold: span.bold || span.highlight || isLink,
      underline: span.underline,
      reverse: look.focused || look.pressed,
    });
  });
  const keyRow = (row: number): Part['rect'] => windowCells(TEXT_COLUMNS + 2, row, KEY_COLUMNS - 3);
  const turns = [view.up, view.down].map((turn, index): Part => {
    const box = keyRow(1 + index);
    const label = index === 0 ? '↑ Page up' : '↓ More';
    return {
      ...turn,
      id: turn.name,
      rect: box,
      role: 'button',
      paint: (target) => print(target, box, label, { grey: turn.disabled === true }),
    };
  });
  return [
    decoration('frame', windowCells(0, 0, TEXT_COLUMNS + KEY_COLUMNS, ROWS), (target) => {
      drawWindow(target, text, dialog.title);
      drawWindow(target, keys, 'Help');
    }),
    ...view.parts,
    ...turns,
    ...[...dialog.buttons, dismissControl(dialog.dismiss)].map((control, index) =>
      buttonPart(control, keyRow(3 + index), skin),
    ),
  ];
}

import { inset, rect, type Rect } from '../../display/geometry';
import type { Intent } from '../../ui/intents';
import type { Control } from '../../ui/nodes';
import type { Part } from '../../ui/scene';
import { buttonPart } from '../kit/dialog-parts';
import { buttonBorder, gemSkin } from './gem';
import { CELL } from './video';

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

import { bottom, inset, rect } from '../../display/geometry';
import type { GuideDialog } from '../../ui/dialogs';
import type { Part } from '../../ui/scene';
import { buttonPart } from '../kit/dialog-parts';
import { guideView } from '../kit/guide-parts';
import { BLACK, CELL, drawButtonBox, GADGET_HEIGHT, print, WHITE } from './intuition';
import { skin } from './skin';
import {
  BELOW_BAR,
  borderScrollerParts,
  closeGadgetAsButton,
  contentOf,
  SCROLLER_WIDTH,
  windowParts,
} from './window';

const BUTTON_WIDTH = 84;

/** As MultiView shows a guide. These guides have no index or help page, so two buttons are ghosted. */
export function helpParts(dialog: GuideDialog): Part[] {
  const window = windowParts({
    id: 'window',
    title: dialog.title,
    rect: BELOW_BAR,
    active: true,
    close: dialog.dismiss,
  });
  const content = contentOf(BELOW_BAR);
  const top = content.y + GADGET_HEIGHT + 4;
  const page = rect(content.x, top, content.width - SCROLLER_WIDTH, bottom(content) - top);
  const grid = { box: inset(page, 12, 2), cell: { width: CELL, height: CELL + 4 } };
  const view = guideView(dialog, grid, (target, span, place, look) => {
    if (span.link !== undefined)
      drawButtonBox(target, { ...place, height: CELL + 3 }, look.pressed || look.focused);
    print(target, { x: place.x, y: place.y + 2 }, span.text, span.highlight ? WHITE : BLACK, span);
  });
  const unused = ['Index', 'Help'].map((label) => ({
    id: label,
    label,
    intent: dialog.dismiss,
    disabled: true,
  }));
  const buttons = dialog.buttons.toSpliced(1, 0, ...unused).map((control, index) => {
    const x = content.x + 4 + index * (BUTTON_WIDTH + 2);
    return buttonPart(control, rect(x, content.y + 2, BUTTON_WIDTH, GADGET_HEIGHT), skin);
  });
  return [
    ...window.filter(({ intent }) => !intent),
    ...view.parts,
    ...buttons,
    ...borderScrollerParts(content, true, view),
    ...closeGadgetAsButton(window, dialog.dismiss),
  ];
}

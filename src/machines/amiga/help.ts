import { bottom, inset, rect } from '../../display/geometry';
import type { GuideDialog } from '../../ui/dialogs';
import type { Part } from '../../ui/scene';
import { buttonPart } from '../kit/dialog-parts';
import { guideView } from '../kit/guide-parts';
import { BLACK, CELL, drawButtonBox, GADGET_HEIGHT, print, WHITE } from './intuition';
import { borderScrollerParts, SCROLLER_WIDTH } from './scroller';
import { skin } from './skin';
import { closeGadgetAsButton, contentOf, windowParts } from './window';

const FRAME = rect(0, 11, 640, 245);
const BUTTON_WIDTH = 84;

/** As MultiView shows a guide. These guides have no index or help page, so two buttons are ghosted. */
export function helpParts(dialog: GuideDialog): Part[] {
  const window = windowParts({
    id: 'window',
    title: dialog.title,
    rect: FRAME,
    active: true,
    close: dialog.dismiss,
  });
  const content = contentOf(FRAME);
  const top = content.y + GADGET_HEIGHT + 4;
  const page = rect(content.x, top, content.width - SCROLLER_WIDTH, bottom(content) - top);
  const view = guideView(
    dialog,
    { box: inset(page, 12, 2), cellWidth: CELL, lineHeight: CELL + 4 },
    (target, span, place, look) => {
      if (span.link !== undefined)
        drawButtonBox(target, { ...place, height: CELL + 3 }, look.pressed || look.focused);
      print(
        target,
        { x: place.x, y: place.y + 2 },
        span.text,
        span.highlight ? WHITE : BLACK,
        span,
      );
    },
  );
  const unused = ['Index', 'Help'].map((label) => ({
    id: label,
    label,
    intent: dialog.dismiss,
    disabled: true,
  }));
  const buttons = dialog.buttons
    .toSpliced(1, 0, ...unused)
    .map((control, index) =>
      buttonPart(
        control,
        rect(
          content.x + 4 + index * (BUTTON_WIDTH + 2),
          content.y + 2,
          BUTTON_WIDTH,
          GADGET_HEIGHT,
        ),
        skin,
      ),
    );
  return [
    ...window.filter(({ intent }) => !intent),
    ...view.parts,
    ...buttons,
    ...borderScrollerParts(content, true, view),
    ...closeGadgetAsButton(window, dialog.dismiss),
  ];
}

import { checker, type Framebuffer } from '../../display/framebuffer';
import { bottom, centred, inset, rect, right, type Rect } from '../../display/geometry';
import type { Part } from '../../ui/scene';
import { decoration, gadget } from '../kit/node-parts';
import { knobIn, type Gadget, type Scroller } from '../kit/scroller';
import { BLACK, drawButtonBox, drawSymbol, drawThinBevel, FILL, GREY } from './intuition';
import { BORDER } from './window';

export const SCROLLER_WIDTH = 18;
const ARROW_HEIGHT = 11;

interface Finish {
  ground: number;
  drawBox(target: Framebuffer, box: Rect, pressed: boolean): void;
  drawKnob(target: Framebuffer, knob: Rect): void;
}

const IN_LIST: Finish = {
  ground: GREY,
  drawBox: drawButtonBox,
  drawKnob: (target, knob) => target.fill(knob, BLACK),
};

/** A window's own scroller is its right border, so it takes the border's pen and has a raised knob. */
export function borderScrollerParts(content: Rect, active: boolean, scroller: Scroller): Part[] {
  const ground = active ? FILL : GREY;
  const drawBox = (target: Framebuffer, box: Rect, pressed = false): void => {
    target.fill(box, ground);
    drawThinBevel(target, box, pressed);
  };
  const x = right(content) + BORDER.side - SCROLLER_WIDTH;
  const box = rect(x, content.y, SCROLLER_WIDTH, content.height + BORDER.bottom);
  return scrollerParts(box, scroller, { ground, drawBox, drawKnob: drawBox });
}

/** A knob in a chequered track, with both arrows under it. */
export function scrollerParts(box: Rect, scroller: Scroller, finish = IN_LIST): Part[] {
  const frame = { ...box, height: box.height - 2 * ARROW_HEIGHT };
  const track = inset(frame, 4, 2);
  const knob = knobIn(track, scroller, 3);
  const arrow = ({ name, intent, ...rest }: Gadget, image: string, index: number): Part => {
    const place = rect(box.x, bottom(frame) + index * ARROW_HEIGHT, box.width, ARROW_HEIGHT);
    const button = gadget(name, name, place, intent, (target, look) => {
      finish.drawBox(target, place, look.pressed);
      drawSymbol(target, image, centred({ width: 10, height: 5 }, place));
    });
    return { ...button, ...rest };
  };
  return [
    decoration('scroller', frame, (target) => {
      finish.drawBox(target, frame, false);
      target.fill(track, checker(BLACK, finish.ground));
      finish.drawKnob(target, knob);
    }),
    arrow(scroller.up, 'up', 0),
    arrow(scroller.down, 'down', 1),
  ];
}

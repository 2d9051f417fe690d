import { checker, type Framebuffer } from '../../display/framebuffer';
import {
  bottom,
  centred,
  inset,
  rect,
  right,
  type Point,
  type Rect,
  type Size,
} from '../../display/geometry';
import type { Intent } from '../../ui/intents';
import type { Part } from '../../ui/scene';
import { dismissControl } from '../kit/dialog-parts';
import { dragBar } from '../kit/dragging';
import { decoration, gadget } from '../kit/node-parts';
import { gadgetPart, knobIn, type Gadget, type Scroller } from '../kit/scroller';
import {
  BLACK,
  CELL,
  DISPLAY,
  drawButtonBox,
  drawSymbol,
  drawThinBevel,
  FILL,
  GREY,
  print,
  SYMBOL_PENS,
  WHITE,
} from './intuition';

export const BORDER = { top: 11, side: 4, bottom: 2 };
/** Where a window may lie. The screen's bar is as high as a window's. */
export const BELOW_BAR = rect(0, BORDER.top, DISPLAY.width, DISPLAY.height - BORDER.top);
export const CLOSE_WIDTH = 19;
const GADGET_PITCH = 23;

type SystemGadget = 'close' | 'zoom' | 'depth';

interface WindowSpec {
  id: string;
  title: string;
  rect: Rect;
  active: boolean;
  close?: Intent | undefined;
  zoom?: Intent | undefined;
  depth?: Intent | undefined;
  drag?: Part['drag'];
}

export function windowAround(content: Size, at: Point): Rect {
  const height = content.height + BORDER.top + BORDER.bottom;
  return rect(at.x, at.y, content.width + 2 * BORDER.side, height);
}

export function contentOf(frame: Rect): Rect {
  const height = frame.height - BORDER.top - BORDER.bottom;
  return rect(frame.x + BORDER.side, frame.y + BORDER.top, frame.width - 2 * BORDER.side, height);
}

function drawFrame(
  target: Framebuffer,
  { rect: frame, title, active, close, zoom, depth }: WindowSpec,
): void {
  const content = contentOf(frame);
  target.fill(frame, active ? FILL : GREY);
  target.fill(content, GREY);
  if (content.height > 0) drawThinBevel(target, inset(content, -1), true);
  drawThinBevel(target, frame);
  target.fill(rect(frame.x + 1, frame.y + BORDER.top - 1, frame.width - 1, 1), BLACK);
  const gadgets = [zoom, depth].filter(Boolean).length;
  const titleAt = { x: frame.x + (close ? 30 : 10), y: frame.y + 1 };
  const barEnd = right(frame) - gadgets * GADGET_PITCH - 1;
  print(target, titleAt, title.slice(0, Math.floor((barEnd - titleAt.x) / CELL)));
  if (close) target.fill(rect(frame.x + CLOSE_WIDTH, frame.y, 1, BORDER.top - 1), WHITE);
  target.fill(rect(barEnd, frame.y + 1, 1, BORDER.top - 1), BLACK);
}

/** A system gadget: a raised cell of the border, with its image at `offset`. */
export function drawSystemGadget(
  target: Framebuffer,
  box: Rect,
  image: SystemGadget,
  { fill, lit, pressed }: { fill: number; lit: boolean; pressed: boolean },
): void {
  const offset = { close: { x: 7, y: 3 }, zoom: { x: 5, y: 2 }, depth: { x: 4, y: 2 } }[image];
  target.fill(box, fill);
  drawThinBevel(target, box, pressed);
  if (image !== 'close' && !pressed) target.plot(box.x, box.y + box.height - 1, BLACK);
  const pens = { ...SYMBOL_PENS, W: lit ? WHITE : GREY };
  drawSymbol(target, image, { x: box.x + offset.x, y: box.y + offset.y }, pens);
}

export function windowParts(spec: WindowSpec): Part[] {
  const { id, rect: frame, active, title } = spec;
  const system = (image: SystemGadget, name: string, x: number, width: number): Part[] => {
    const intent = spec[image];
    const box = rect(x, frame.y, width, BORDER.top);
    const paint: Part['paint'] = (target, { pressed }) =>
      drawSystemGadget(target, box, image, { fill: active ? FILL : GREY, lit: active, pressed });
    return intent ? [gadget(`${id}-${image}`, name, box, intent, paint)] : [];
  };
  const zoomPlace = spec.depth ? 2 : 1;
  return [
    decoration(`${id}-frame`, frame, (target) => drawFrame(target, spec)),
    dragBar(`${id}-bar`, { ...frame, height: BORDER.top }, spec.drag),
    ...system('close', `Close ${title}`, frame.x, CLOSE_WIDTH),
    ...system('zoom', `Zoom ${title}`, right(frame) - zoomPlace * GADGET_PITCH, GADGET_PITCH),
    ...system('depth', `Depth of ${title}`, right(frame) - GADGET_PITCH, GADGET_PITCH),
  ];
}

/** Where other machines have a Close button, the close gadget takes its keys and its Tab stop. */
export function closeGadgetAsButton(window: readonly Part[], dismiss: Intent | undefined): Part[] {
  const close = window.find(({ intent }) => intent);
  if (!close || !dismiss) return [];
  const { id, label, keys } = dismissControl(dismiss);
  const paint: Part['paint'] = (target, look) =>
    close.paint(target, { ...look, pressed: look.pressed || look.focused });
  return [{ ...close, id, name: label, keys, focusable: true, paint }];
}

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
  const arrow = (gadget: Gadget, image: string, index: number): Part => {
    const place = rect(box.x, bottom(frame) + index * ARROW_HEIGHT, box.width, ARROW_HEIGHT);
    return gadgetPart(gadget, place, (target, look) => {
      finish.drawBox(target, place, look.pressed);
      drawSymbol(target, image, centred({ width: 10, height: 5 }, place));
    });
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

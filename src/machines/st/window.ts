import { bottom, rect, right, type Rect } from '../../display/geometry';
import type { Part } from '../../ui/scene';
import { decoration } from '../kit/node-parts';
import { knobIn, type Gadget, type Scroller } from '../kit/scroller';
import { DOTTED, drawBox, symbolGadget } from './gem';
import { BLACK, CELL, print, WHITE } from './video';

/** A bar or a box of a window's border. Neighbours share their black line. */
export const BAR = 12;
export const SHADOW = 2;

interface WindowPlace {
  rect: Rect;
  /** The height of the information line under the title. */
  infoHeight: number;
}

interface WindowSpec extends WindowPlace {
  title: string;
  close: Gadget & Pick<Part, 'id' | 'focusable'>;
  scroll: Scroller;
}

export function infoLineOf({ rect: box, infoHeight }: WindowPlace): Rect {
  return rect(box.x, box.y + BAR - 1, box.width, infoHeight);
}

export function workAreaOf(spec: WindowPlace): Rect {
  const top = bottom(infoLineOf(spec));
  return rect(spec.rect.x + 1, top, spec.rect.width - BAR - 1, bottom(spec.rect) - top - 1);
}

/** A GEM window's frame, then its gadgets, which Tab should reach last. */
export function windowParts(spec: WindowSpec): { frame: Part; gadgets: Part[] } {
  const { rect: box, title, close, scroll } = spec;
  const work = workAreaOf(spec);
  const bar = rect(right(work), work.y - 1, BAR, work.height + 2);
  const track = rect(bar.x, bar.y + BAR - 1, BAR, bar.height - 2 * (BAR - 1));
  const slider = knobIn(track, scroll, BAR);
  const caption = rect(
    box.x + Math.floor((box.width + BAR - (title.length + 2) * CELL) / 2),
    box.y + 1,
    (title.length + 2) * CELL,
    BAR - 2,
  );
  const frame = decoration(
    'frame',
    { ...box, width: box.width + SHADOW, height: box.height + SHADOW },
    (target) => {
      target.fill({ ...box, x: box.x + SHADOW, y: box.y + SHADOW }, BLACK);
      drawBox(target, box);
      drawBox(target, { ...box, height: BAR }, DOTTED);
      drawBox(target, infoLineOf(spec));
      target.fill(caption, WHITE);
      print(target, { x: caption.x + CELL, y: caption.y + 1 }, title, BLACK);
      drawBox(target, track, DOTTED);
      drawBox(target, slider);
    },
  );
  const gadget = (own: Gadget, glyph: string, x: number, y: number): Part =>
    symbolGadget(own, glyph, rect(x, y, BAR, BAR));
  return {
    frame,
    gadgets: [
      gadget(scroll.up, 'up', bar.x, bar.y),
      gadget(scroll.down, 'down', bar.x, bottom(bar) - BAR),
      gadget(close, 'close', box.x, box.y),
    ],
  };
}

import { bottom, type Rect } from '../../display/geometry';
import type { Intent } from '../../ui/intents';
import type { Part } from '../../ui/scene';

export type Gadget = Pick<Part, 'name' | 'keys' | 'disabled' | 'repeats'> & { intent: Intent };

/** Which rows of something long are on show, and how to see others. */
export interface Scroller {
  first: number;
  visible: number;
  total: number;
  up: Gadget;
  down: Gadget;
}

export function gadgetPart(gadget: Gadget, box: Rect, paint: Part['paint']): Part {
  return { id: gadget.name, rect: box, role: 'button', ...gadget, paint };
}

export function knobIn(
  track: Rect,
  { first, visible, total }: Scroller,
  leastHeight: number,
): Rect {
  const share = (count: number): number => Math.round((track.height * count) / Math.max(1, total));
  const height = Math.min(track.height, Math.max(leastHeight, share(visible)));
  return { ...track, y: Math.min(track.y + share(first), bottom(track) - height), height };
}

import { rect, type Rect, type Size } from '../../display/geometry';
import type { Body } from '../../machines/body';

/** Where the case, if there is one, and the screen go on the stage. */
interface Fit {
  body: Rect | null;
  screen: Rect;
}

/** The largest rectangle of a shape, in the middle of a box. */
export function largestIn(box: Rect, aspect: number): Rect {
  const width = Math.min(box.width, box.height * aspect);
  const height = width / aspect;
  return rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** Centres the whole case as nearly as keeping its essential part in view allows. */
function offset(room: number, whole: number, start: number, length: number): number {
  return Math.min(Math.max((room - whole) / 2, -start), room - start - length);
}

export function fit(stage: Size, aspect: number, body: Body | null): Fit {
  const bare = { body: null, screen: largestIn({ x: 0, y: 0, ...stage }, aspect) };
  if (!body) return bare;
  const { essential, size } = body;
  const scale = Math.min(stage.width / essential.width, stage.height / essential.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const x = offset(stage.width, width, essential.x * scale, essential.width * scale);
  const y = offset(stage.height, height, essential.y * scale, essential.height * scale);
  const glass = largestIn(body.screen, aspect);
  const screen = rect(
    x + glass.x * scale,
    y + glass.y * scale,
    glass.width * scale,
    glass.height * scale,
  );
  return screen.width < body.leastScreenWidth ? bare : { body: rect(x, y, width, height), screen };
}

/** Positions an element as `box` lies in `whole`, at whatever size its parent is shown. */
export function placeWithin({ style }: HTMLElement, box: Rect, whole: Size): void {
  style.left = `${(100 * box.x) / whole.width}%`;
  style.top = `${(100 * box.y) / whole.height}%`;
  style.width = `${(100 * box.width) / whole.width}%`;
  style.height = `${(100 * box.height) / whole.height}%`;
}

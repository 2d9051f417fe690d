import { clamp } from '../../common/lists';
import type { Framebuffer } from '../../display/framebuffer';
import { bottom, rect, right, type Point, type Rect } from '../../display/geometry';
import type { Layer, Part } from '../../ui/scene';
import { decoration, plainLayer } from './node-parts';

/** A window moved as far as it can go while it stays wholly within its bounds. */
export function dragged(frame: Rect, by: Point, bounds: Rect): Rect {
  return rect(
    clamp(frame.x + by.x, bounds.x, right(bounds) - frame.width),
    clamp(frame.y + by.y, bounds.y, bottom(bounds) - frame.height),
    frame.width,
    frame.height,
  );
}

/** The handle of a window, which is painted with its frame. */
export function dragBar(id: string, box: Rect, drag: Part['drag']): Part {
  return { ...decoration(id, box), drag };
}

/** While a window is dragged, only an outline moves. The pointer goes through it. */
export function outlineLayers(
  outline: Rect | null,
  draw: (target: Framebuffer, outline: Rect) => void,
): Layer[] {
  if (!outline) return [];
  const part = decoration('outline', outline, (target) => draw(target, outline));
  return [plainLayer('outline', '', [{ ...part, covers: () => false }])];
}

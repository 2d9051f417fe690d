import { rect } from '../../display/geometry';
import type { Motion } from '../../ui/motion';
import type { Area } from '../../ui/screen';

/** The line that it takes the place of can be read until then. */
const STARTS_MS = 2000;
const FRAME_MS = 40;

/** Text that crosses a node's place from the right, by whole pixels, within `milliseconds`. */
export function scrollText(id: string, text: string, area: Area, milliseconds: number): Motion {
  const pitch = area.cell.width * area.stretch;
  const distance = area.width + text.length * pitch;
  const speed = Math.ceil((distance * FRAME_MS) / (milliseconds - STARTS_MS));
  return {
    id: `scroll ${text}`,
    milliseconds: STARTS_MS + Math.floor(distance / speed) * FRAME_MS,
    pose(node, elapsed) {
      if (node.id !== id || elapsed < STARTS_MS) return node;
      const { width, height } = node.rect;
      const start = width - pitch - Math.floor((elapsed - STARTS_MS) / FRAME_MS) * speed;
      const first = Math.max(0, Math.ceil(-start / pitch));
      const shown = text.slice(first, Math.floor((width - start) / pitch));
      return {
        kind: 'art',
        id,
        name: '',
        rect: node.rect,
        draw(brush) {
          brush.small(
            rect(start + first * pitch, 0, shown.length * pitch, height),
            shown,
            'accent',
          );
          // Letters come and go whole, so they do it under cover.
          for (const x of [0, width - pitch]) brush.fill(rect(x, 0, pitch, height), 'ground');
        },
      };
    },
  };
}

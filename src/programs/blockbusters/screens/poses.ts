import { itemAt, range } from '../../../common/lists';
import { rect, type Size } from '../../../display/geometry';
import type { Ink } from '../../../ui/inks';
import type { Unit } from '../../../ui/layout';
import type { Brush, Node } from '../../../ui/nodes';

const CONFETTI_INKS: readonly Ink[] = ['tile', 'shine', 'good', 'bad', 'firstLight'];
const CONFETTI_PIECES = 70;

export function redrawn(node: Node, draw: (brush: Brush) => void): Node {
  return node.kind === 'art' ? { ...node, draw } : node;
}

/** Draws as on a card that has turned about its upright, so that `share` of its width shows. */
export function turned(brush: Brush, width: number, share: number): Brush {
  const at = (x: number): number => Math.round(width / 2 + (x - width / 2) * share);
  const unreadable = (): void => undefined;
  return {
    ...brush,
    ...(share < 0.7 && { large: unreadable, small: unreadable }),
    fill: ({ x, y, width: across, height }, ink) =>
      brush.fill(rect(at(x), y, at(x + across) - at(x), height), ink),
  };
}

export function allIn(brush: Brush, ink: Ink): Brush {
  return { ...brush, fill: (box) => brush.fill(box, ink) };
}

/** Every piece has fallen by the time that `share` is 1. */
export function drawConfetti(brush: Brush, box: Size, { across, down }: Unit, share: number): void {
  for (const piece of range(CONFETTI_PIECES)) {
    // Steps of an irrational size scatter evenly, and need no seed.
    const scattered = (step: number): number => (piece * step) % 1;
    const fallen = (share - 0.5 * scattered(0.7549)) * (2 + scattered(0.4142));
    if (fallen < 0 || fallen >= 1) continue;
    const sway = Math.sin(piece + 9 * fallen);
    const x = 5 * across + scattered(0.5698) * (box.width - 14 * across) + 5 * across * sway;
    const y = fallen * (box.height - 3 * down);
    const [wide, high] = Math.abs(sway) > 0.6 ? [2, 3] : [4, 2];
    const ink = itemAt(CONFETTI_INKS, piece % CONFETTI_INKS.length);
    brush.fill(rect(Math.floor(x), Math.floor(y), wide * across, high * down), ink);
  }
}

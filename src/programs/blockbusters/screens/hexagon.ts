import { rect, type Point, type Rect, type Size } from '../../../display/geometry';
import type { Ink, Surface } from '../../../ui/inks';
import type { Brush } from '../../../ui/nodes';

/** A flat-topped hexagon. `point` is how far its side corners stand out from its top edge. */
export interface Hexagon extends Size {
  point: number;
}

export function pageHexagon(stretch: number): Hexagon {
  return { width: 32 * stretch, height: 26, point: 8 * stretch };
}

/** How far a row starts from the side. Rows half a height apart fit together exactly. */
function indentOf({ height, point }: Hexagon, row: number): number {
  const half = height / 2;
  const fromTop = (upperRow: number): number => Math.round(point * (1 - (upperRow + 0.5) / half));
  return row < half ? fromTop(row) : point - fromTop(row - half);
}

export function isInside(shape: Hexagon, { x, y }: Point): boolean {
  const indent = indentOf(shape, y);
  return y >= 0 && y < shape.height && x >= indent && x < shape.width - indent;
}

/** The rows of a hexagon at `at`, less `depth` pixels all round. */
function rowsOf(shape: Hexagon, at: Point, depth: number, stretch: number): Rect[] {
  const rows = [];
  for (let row = depth; row < shape.height - depth; row++) {
    const indent = indentOf(shape, row) + depth * stretch;
    rows.push(rect(at.x + indent, at.y + row, shape.width - 2 * indent, 1));
  }
  return rows;
}

export function fillHexagon(
  brush: Brush,
  shape: Hexagon,
  at: Point,
  ink: Ink,
  depth = 0,
  stretch = 1,
): void {
  for (const row of rowsOf(shape, at, depth, stretch)) brush.fill(row, ink);
}

/** A raised face inside a dark line, lit from above. */
export function drawBevelled(
  brush: Brush,
  shape: Hexagon,
  at: Point,
  surface: Surface,
  stretch: number,
): void {
  fillHexagon(brush, shape, at, 'shadow');
  for (const row of rowsOf(shape, at, 1, stretch)) {
    const isUpper = row.y - at.y < shape.height / 2;
    brush.fill(row, isUpper ? `${surface}Light` : `${surface}Dark`);
  }
  fillHexagon(brush, shape, at, surface, 3, stretch);
}

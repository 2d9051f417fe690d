import { sum } from '../common/lists';
import { wrap } from '../common/wrap';
import { rect, type Rect } from '../display/geometry';
import type { Intent } from './intents';
import type { ButtonNode, Control, TextNode } from './nodes';
import type { Area } from './screen';

/** The pixels in one step of a page's layout, which looks about square. */
export interface Unit {
  across: number;
  down: number;
}

/** A row of text is eight units high, so that a page keeps its proportions at any size of cell. */
export function unitOf({ cell, stretch }: Area): Unit {
  const down = Math.max(1, Math.floor(cell.height / 8));
  return { across: stretch * down, down };
}

/** A rectangle on the text grid. */
export function cells(
  { cell }: Area,
  column: number,
  row: number,
  columns: number,
  rows = 1,
): Rect {
  return rect(column * cell.width, row * cell.height, columns * cell.width, rows * cell.height);
}

export type TextOptions = Omit<TextNode, 'kind' | 'id' | 'rect' | 'lines'>;

export function label(id: string, box: Rect, text: string, options: TextOptions = {}): TextNode {
  return { kind: 'text', id, rect: box, lines: [text], ...options };
}

/** Text wrapped to fill `rows` lines of a rectangle. */
export function paragraph(
  area: Area,
  id: string,
  box: Rect,
  rows: number,
  text: string,
  options: TextOptions = {},
): TextNode {
  const cell = options.tiny ? area.tinyCell : area.cell;
  const lines = wrap(text, Math.floor(box.width / cell.width), rows);
  while (lines.length < rows) lines.push('');
  return { kind: 'text', id, rect: box, lines, name: text, ...options };
}

export function button<I extends Intent>(control: Control<I>, box: Rect): ButtonNode<I> {
  return { kind: 'button', ...control, rect: box };
}

/** Buttons side by side. On a page they grow to fill the row; on a strip they keep to the grid. */
export function buttonRow<I extends Intent>(
  area: Area,
  row: Rect,
  controls: readonly Control<I>[],
): ButtonNode<I>[] {
  const isPage = area.layout === 'page';
  const gap = isPage ? 4 * unitOf(area).across : 2 * area.cell.width;
  const needed = sum(controls.map((control) => area.buttonWidth(control) + gap)) - gap;
  const extra = isPage ? Math.max(0, row.width - needed) / controls.length : 0;
  let x = row.x;
  return controls.map((control) => {
    const left = Math.round(x);
    x += area.buttonWidth(control) + extra + gap;
    return button(control, rect(left, row.y, Math.round(x - gap) - left, row.height));
  });
}

import { clamp, itemAt } from '../common/lists';
import { lineStarts } from '../common/wrap';
import { rect, type Point, type Rect } from '../display/geometry';
import type { FieldGrid, PartState } from './scene';

interface FieldText {
  lines: { text: string; rect: Rect; start: number }[];
  /** Null unless the field has the focus. */
  caret: Rect | null;
  /** One rectangle for each line that has some of it. */
  selection: Rect[];
}

/** Lays out a field's value. Several lines wrap, and it scrolls to follow the caret. */
export function fieldText(
  value: string,
  { box, cell }: FieldGrid,
  look: Pick<PartState, 'focused' | 'caret' | 'anchor'>,
): FieldText {
  const columns = Math.floor(box.width / cell.width);
  const rows = Math.max(1, Math.floor(box.height / cell.height));
  const top = box.y + Math.floor((box.height - rows * cell.height) / 2);
  const place = (index: number): number => (look.focused ? Math.min(index, value.length) : 0);
  const [caret, anchor] = [place(look.caret), place(look.anchor)];
  const all = rows === 1 ? [Math.max(0, caret - columns + 1)] : lineStarts(value, columns, rows);
  const first = Math.max(0, all.findLastIndex((start) => start <= caret) - rows + 1);
  const starts = all.slice(first, first + rows);
  const cells = (column: number, row: number, count: number): Rect =>
    rect(box.x + column * cell.width, top + row * cell.height, count * cell.width, cell.height);
  const lines = starts.map((start, row) => ({
    text: value.slice(start, all[first + row + 1]).slice(0, columns),
    rect: cells(0, row, columns),
    start,
  }));
  const selection = lines.flatMap(({ text, start }, row) => {
    const from = Math.max(0, Math.min(caret, anchor) - start);
    const to = Math.min(text.length, Math.max(caret, anchor) - start);
    return from < to ? [cells(from, row, to - from)] : [];
  });
  const row = starts.findLastIndex((start) => start <= caret);
  const column = Math.min(columns - 1, caret - (starts[row] ?? 0));
  return { lines, selection, caret: look.focused ? cells(column, row, 1) : null };
}

/** The place in a field's value of the character under a point, or of the nearest. */
export function placeAt({ lines }: FieldText, { cell }: FieldGrid, { x, y }: Point): number {
  const row = Math.max(
    0,
    lines.findLastIndex((line) => line.rect.y <= y),
  );
  const { text, rect: box, start } = itemAt(lines, row);
  const last = row < lines.length - 1 ? text.length - 1 : text.length;
  return start + clamp(Math.floor((x - box.x) / cell.width), 0, last);
}

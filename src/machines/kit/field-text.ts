import { lineStarts } from '../../common/wrap';
import { rect, type Rect, type Size } from '../../display/geometry';
import type { Look } from '../../ui/scene';

export interface FieldText {
  lines: { text: string; rect: Rect }[];
  /** Null unless the field has the focus. */
  caret: Rect | null;
}

/** Lays out a field's value. One line scrolls to follow the caret; several lines wrap. */
export function fieldText(value: string, box: Rect, cell: Size, look: Look): FieldText {
  const columns = Math.floor(box.width / cell.width);
  const rows = Math.max(1, Math.floor(box.height / cell.height));
  const top = box.y + Math.floor((box.height - rows * cell.height) / 2);
  const caret = look.focused ? Math.min(look.caret, value.length) : 0;
  const starts = rows === 1 ? [Math.max(0, caret - columns + 1)] : lineStarts(value, columns, rows);
  const lines = starts.map((start, row) => ({
    text: value.slice(start, starts[row + 1]).slice(0, columns),
    rect: rect(box.x, top + row * cell.height, columns * cell.width, cell.height),
  }));
  const row = starts.findLastIndex((start) => start <= caret);
  const column = Math.min(columns - 1, caret - (starts[row] ?? 0));
  const caretCell = rect(
    box.x + column * cell.width,
    top + row * cell.height,
    cell.width,
    cell.height,
  );
  return { lines, caret: look.focused ? caretCell : null };
}

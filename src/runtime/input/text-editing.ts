import { missingFrom } from '../../common/characters';
import { plain } from '../../common/text';
import type { Point } from '../../display/geometry';
import { fieldText, placeAt } from '../../ui/field-text';
import type { TextInput } from '../../ui/nodes';
import type { View } from '../view';

export interface Edit {
  text: string;
  caret: number;
  /** The other end of the selection, if there is one. */
  anchor?: number;
}

/** Text as a machine can hold it: one line, and one cell a character. */
function typeable(text: string): string {
  // An equation editor's italic letters take two units each, but have plain forms.
  const narrowed = text.replace(/[\u{1d400}-\u{1d7ff}]/gu, (letter) => letter.normalize('NFKC'));
  return plain(narrowed).replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '');
}

/** As much of an edit as a field can take, and what to tell the user of the rest. */
export function fitted(
  { text, caret, anchor = caret }: Edit,
  { value, maxLength }: TextInput,
): Edit & { problem?: string } {
  const [before, after] = [typeable(text.slice(0, caret)), typeable(text.slice(caret))];
  const room = Math.max(maxLength, value.length);
  const excess = Math.max(0, before.length + after.length - room);
  const kept = before.slice(0, Math.max(0, before.length - excess));
  const whole = (kept + after).slice(0, room);
  const edit = whole === text ? { text, caret, anchor } : { text: whole, caret: kept.length };
  const lost = excess === 1 ? 'one was' : `${excess} were`;
  if (excess > 0)
    return { ...edit, problem: `There is room for ${maxLength} characters, so ${lost} left out.` };
  const missing = missingFrom(text);
  if (missing === undefined || missingFrom(value) !== undefined) return edit;
  const problem = `The machines cannot show ${missing}. They have only the Latin and Greek alphabets.`;
  return { ...edit, problem };
}

/** Edits for keyboards that have no `<input>` behind them. Null if the key does not edit. */
export function editWithKey({ text, caret, anchor = caret }: Edit, key: string): Edit | null {
  const [start, end] = [Math.min(caret, anchor), Math.max(caret, anchor)];
  const step = start === end ? 1 : 0;
  const splice = (from: number, to: number, insert = ''): Edit => ({
    text: text.slice(0, from) + insert + text.slice(to),
    caret: from + insert.length,
  });
  const [back, forward] = [Math.max(0, start - step), Math.min(text.length, end + step)];
  if (key === 'Backspace') return splice(back, end);
  if (key === 'Delete') return splice(start, forward);
  if (key.length === 1) return splice(start, end, key);
  const moved = { ArrowLeft: back, ArrowRight: forward, Home: 0, End: text.length }[key];
  return moved === undefined ? null : { text, caret: moved };
}

/** The focused field with its caret at a point. `keepsAnchor` selects as far as that. */
export function caretAt(view: View, point: Point, keepsAnchor: boolean): Edit | null {
  const { input, grid } = view.focused ?? {};
  if (!input || !grid) return null;
  const caret = placeAt(fieldText(input.value, grid, { ...view, focused: true }), grid, point);
  return { text: input.value, caret, anchor: keepsAnchor ? view.anchor : caret };
}

/** The focused field with its caret a line up or down. Null where it has no such line. */
export function caretMovedBy(view: View, rows: number, keepsAnchor: boolean): Edit | null {
  const { input, grid } = view.focused ?? {};
  if (!input || !grid) return null;
  const { lines, caret } = fieldText(input.value, grid, { ...view, focused: true });
  const y = (caret?.y ?? 0) + rows * grid.cell.height;
  if (caret && lines.some((line) => line.rect.y === y))
    return caretAt(view, { ...caret, y }, keepsAnchor);
  // Above the first line of several there is only its start.
  const isTall = grid.box.height >= 2 * grid.cell.height;
  return isTall && rows < 0 ? caretAt(view, grid.box, keepsAnchor) : null;
}

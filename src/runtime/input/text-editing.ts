import { plain } from '../../common/text';
import type { Point } from '../../display/geometry';
import { missingFrom } from '../../questions/characters';
import { fieldText, placeAt } from '../../ui/field-text';
import type { Intent } from '../../ui/intents';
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
  return plain(text).replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '');
}

/** As much of an edit as a field can take, and what to tell the user of the rest. */
export function fitted(
  { text, caret, anchor = caret }: Edit,
  { value, maxLength }: TextInput<Intent>,
): Edit & { problem?: string } {
  const [before, after] = [typeable(text.slice(0, caret)), typeable(text.slice(caret))];
  const excess = Math.max(0, before.length + after.length - Math.max(maxLength, value.length));
  const kept = before.slice(0, Math.max(0, before.length - excess));
  const whole = (kept + after).slice(0, Math.max(maxLength, value.length));
  const edit = whole === text ? { text, caret, anchor } : { text: whole, caret: kept.length };
  if (excess > 0)
    return {
      ...edit,
      problem: `There is room for ${maxLength} characters, so ${excess === 1 ? 'one was' : `${excess} were`} left out.`,
    };
  const missing = missingFrom(text);
  const isNew = missing !== undefined && missingFrom(value) === undefined;
  return isNew
    ? {
        ...edit,
        problem: `The machines cannot show ${missing}. They have only the Latin alphabet.`,
      }
    : edit;
}

/** Edits for keyboards that have no `<input>` behind them. Null if the key does not edit. */
export function editWithKey({ text, caret, anchor = caret }: Edit, key: string): Edit | null {
  const [start, end] = [Math.min(caret, anchor), Math.max(caret, anchor)];
  const step = start === end ? 1 : 0;
  const splice = (from: number, to: number, insert = ''): Edit => ({
    text: text.slice(0, from) + insert + text.slice(to),
    caret: from + insert.length,
  });
  switch (key) {
    case 'Backspace':
      return splice(Math.max(0, start - step), end);
    case 'Delete':
      return splice(start, end + step);
    case 'ArrowLeft':
      return { text, caret: Math.max(0, start - step) };
    case 'ArrowRight':
      return { text, caret: Math.min(text.length, end + step) };
    case 'Home':
      return { text, caret: 0 };
    case 'End':
      return { text, caret: text.length };
    default:
      return key.length === 1 ? splice(start, end, key) : null;
  }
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

import { plain } from '../../common/text';

export interface Edit {
  text: string;
  caret: number;
}

/** Text as a machine can hold it: one line, and one cell a character. */
export function typeable(text: string): string {
  return plain(text).replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '');
}

/** Edits for keyboards that have no `<input>` behind them. Null if the key does not edit. */
export function editWithKey({ text, caret }: Edit, key: string): Edit | null {
  const splice = (from: number, to: number, insert = ''): Edit => ({
    text: text.slice(0, from) + insert + text.slice(to),
    caret: from + insert.length,
  });
  switch (key) {
    case 'Backspace':
      return splice(Math.max(0, caret - 1), caret);
    case 'Delete':
      return splice(caret, caret + 1);
    case 'ArrowLeft':
      return { text, caret: Math.max(0, caret - 1) };
    case 'ArrowRight':
      return { text, caret: Math.min(text.length, caret + 1) };
    case 'Home':
      return { text, caret: 0 };
    case 'End':
      return { text, caret: text.length };
    default:
      return key.length === 1 ? splice(caret, caret, key) : null;
  }
}

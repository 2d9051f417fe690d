import type { Board } from '../../../ui/close-up';
import type { Ink } from '../../../ui/inks';
import type { Intent } from '../../../ui/intents';
import type { Control } from '../../../ui/nodes';

/** The lines that are kept for the text, where a close-up does not say. */
export const USUAL_ROWS = 2;

/** Something to show, and to press if it has an intent. */
export interface Item {
  id: string;
  text: string;
  intent?: Intent | undefined;
  disabled?: boolean | undefined;
  selected?: boolean | undefined;
  /** Enter would press it. */
  isDefault?: boolean | undefined;
  ink?: Ink | undefined;
  repeats?: boolean | undefined;
  purpose?: Control['purpose'];
}

/** What the touch controls show. Each kind of thing has its own fixed place. */
export interface TouchLayout {
  caption: string;
  text: string;
  board?: Board | undefined;
  keypad?: readonly Item[];
  /** Choices and text in place of a board, which may scroll. */
  list?: readonly Item[];
  /** Choices that stay beside the fields while the keyboard is up. */
  settings?: readonly Item[];
  /** The list comes first, and the keyboard only once a field is touched. */
  prefersList?: boolean;
  actions: readonly Item[];
  buzzers?: readonly Item[];
}

export function itemOf(control: Control): Item {
  const { id, label, name, intent, disabled, keys, repeats } = control;
  const short = label.trim();
  // A name is in words and proper case, where a label may be a sign or carry its key.
  const text = name && !name.startsWith(`${short} `) ? name : short;
  return { id, text, intent, disabled, repeats, isDefault: keys?.includes('Enter') };
}

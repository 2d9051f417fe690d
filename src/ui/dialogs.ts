import type { GuidePage } from './guide';
import { answering, type Intent, type SystemIntent } from './intents';
import type { Control, TextInput } from './nodes';

interface Titled<I extends Intent> {
  title: string;
  /** Left to right. Enter and Escape press those that list them among their keys. */
  buttons: readonly Control<I>[];
}

export interface AlertDialog<I extends Intent = Intent> extends Titled<I> {
  kind: 'alert';
  icon: 'note' | 'question' | 'stop';
  text: string;
  /** For an alert whose buttons do not close it: a close gadget, or one more button. */
  dismiss?: I | SystemIntent;
}

export interface Choice<I extends Intent = Intent> {
  options: readonly string[];
  chosen: number;
  choose(index: number): I | SystemIntent;
}

export type FormRow<I extends Intent = Intent> = { id: string; label: string } & (
  { input: TextInput<I>; next?: string | undefined } | { choice: Choice<I> }
);

export interface FormDialog<I extends Intent = Intent> extends Titled<I> {
  kind: 'form';
  text: string;
  rows: readonly FormRow<I>[];
}

export interface Column {
  heading: string;
  /** In characters. */
  width: number;
  align?: 'right';
}

export interface ListRow<I extends Intent = Intent> {
  cells: readonly string[];
  highlighted?: boolean;
  intent?: I;
}

export interface ListDialog<I extends Intent = Intent> extends Titled<I> {
  kind: 'list';
  columns: readonly Column[];
  rows: readonly ListRow<I>[];
  /** One short line under the rows. */
  note?: string;
}

export interface FileDialog<I extends Intent = Intent> extends Titled<I> {
  kind: 'file';
  /** The ending of the files on offer, such as DAT. */
  extension: string;
  files: readonly string[];
  /** What a file is about, or nothing. Asking may cause it to be read, so only those on show are asked for. */
  about(name: string): string;
  /** The chosen name. Picking from the list edits it. */
  input: TextInput<I>;
}

export interface GuideDialog<I extends Intent = Intent> extends Titled<I> {
  kind: 'guide';
  page: GuidePage;
  /** Characters from the top of the page to the first line on show. */
  offset: number;
  scrollTo(offset: number): I | SystemIntent;
  follow(page: string): I | SystemIntent;
  dismiss: I | SystemIntent;
}

export type Dialog<I extends Intent = Intent> =
  AlertDialog<I> | FormDialog<I> | ListDialog<I> | FileDialog<I> | GuideDialog<I>;

export function okButton<I extends Intent>(intent: I | SystemIntent, label = 'OK'): Control<I> {
  return { id: 'ok', label, intent, keys: ['Enter'] };
}

export function cancelButton<I extends Intent>(intent: I, label = 'Cancel'): Control<I> {
  return { id: 'cancel', label, intent, keys: ['Escape'] };
}

/** The only button of a dialog that asks nothing. */
export function closeButton<I extends Intent>(intent: I | SystemIntent, label = 'OK'): Control<I> {
  return { id: 'close', label, intent, keys: ['Enter', 'Escape'] };
}

/** What to ask before something is lost. */
export interface Confirmation {
  title: string;
  /** Names what goes. */
  text: string;
  /** The labels of the two answers. */
  yes: string;
  no?: string;
}

/** Enter and Escape both give the safe answer. */
export function confirmationDialog({ title, text, yes, no = 'Cancel' }: Confirmation): Dialog {
  return {
    kind: 'alert',
    icon: 'question',
    title,
    text,
    buttons: [
      { id: 'yes', label: yes, keys: [yes.charAt(0).toLowerCase(), 'y'], intent: answering(true) },
      { id: 'no', label: no, keys: ['Enter', 'Escape'], intent: answering(false) },
    ],
  };
}

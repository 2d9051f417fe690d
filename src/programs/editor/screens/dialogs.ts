import { aboutFile, LONGEST_FILE_NAME, type ListedFile } from '../../../questions/question';
import {
  cancelButton,
  closeButton,
  okButton,
  type Dialog,
  type FormRow,
} from '../../../ui/dialogs';
import type { Intent, OpenDialog } from '../state';

const CLOSE: Intent = { type: 'dialog', dialog: null };
const ACCEPT: Intent = { type: 'accept' };

function findForm(dialog: OpenDialog & { kind: 'find' }): Dialog<Intent> {
  const row = (
    id: 'page' | 'question' | 'words',
    label: string,
    maxLength: number,
  ): FormRow<Intent> => ({
    id,
    label,
    input: {
      value: dialog[id],
      maxLength,
      edit: (text) => ({
        type: 'dialog',
        dialog: { ...dialog, [id]: id === 'words' ? text : text.replace(/\D/g, '') },
      }),
    },
  });
  return {
    kind: 'form',
    title: 'Change which question?',
    text: 'Search, or give its place.',
    rows: [row('words', 'Search for', 20), row('page', 'Page', 4), row('question', 'Question', 2)],
    buttons: [okButton(ACCEPT, 'Go'), cancelButton(CLOSE)],
  };
}

export function dialogOf(
  dialog: OpenDialog | null,
  files: readonly ListedFile[],
): Dialog<Intent> | undefined {
  switch (dialog?.kind) {
    case undefined:
      return undefined;
    case 'load':
    case 'save':
    case 'delete':
      return {
        kind: 'file',
        title: { load: 'Load file', save: 'Save file', delete: 'Delete file' }[dialog.kind],
        extension: 'DAT',
        files: files
          .filter(({ supplied }) => dialog.kind === 'load' || !supplied)
          .map(({ name }) => name),
        about: (name) => aboutFile(name, files),
        input: {
          value: dialog.name,
          maxLength: LONGEST_FILE_NAME,
          optional: dialog.kind !== 'save',
          edit: (name) => ({
            type: 'dialog',
            dialog: { ...dialog, name: name.toUpperCase().slice(0, LONGEST_FILE_NAME) },
          }),
        },
        buttons: [okButton(ACCEPT), cancelButton(CLOSE)],
      };
    case 'find':
      return findForm(dialog);
    case 'notice':
      return {
        kind: 'alert',
        icon: 'stop',
        title: 'Editor',
        text: dialog.text,
        buttons: [closeButton(CLOSE)],
      };
  }
}

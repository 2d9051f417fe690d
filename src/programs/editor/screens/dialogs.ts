import { counted } from '../../../common/text';
import { LONGEST_FILE_NAME } from '../../../questions/file-names';
import type { QuestionFile } from '../../../questions/question';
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

function confirmation(title: string, text: string, yes: string): Dialog<Intent> {
  return {
    kind: 'alert',
    icon: 'question',
    title,
    text,
    buttons: [okButton(ACCEPT, yes), cancelButton(CLOSE)],
  };
}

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
  files: readonly QuestionFile[],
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
    case 'discard':
      return confirmation(
        'Unsaved work',
        'The file in hand has changes that are not saved. Discard them?',
        'Discard',
      );
    case 'overwrite': {
      const count = files.find(({ name }) => name === dialog.name)?.questions.length ?? 0;
      return confirmation(
        'Overwrite',
        `${dialog.name} already holds ${counted(count, 'question')}. Replace it?`,
        'Replace',
      );
    }
    case 'erase':
      return confirmation('Delete file', `Delete ${dialog.name} for good?`, 'Delete');
    case 'remove':
      return confirmation(
        'Remove question',
        'Remove this question? The later ones will each move up a place.',
        'Remove',
      );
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

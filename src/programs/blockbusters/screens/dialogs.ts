import { counted } from '../../../common/text';
import { ANSWERING_WAYS, type Rules } from '../../../games/blockbusters/game';
import { LONGEST_NAME } from '../../../games/names';
import { fileNamed, LONGEST_FILE_NAME } from '../../../questions/file-names';
import { PAGE_SIZE } from '../../../questions/question';
import {
  cancelButton,
  closeButton,
  okButton,
  type Dialog,
  type FormRow,
} from '../../../ui/dialogs';
import type { Context } from '../../program';
import { firstFile } from '../moves/rounds';
import { nameOf, SEATS, type Intent, type Records, type Settings, type State } from '../state';
import { buzzerLabel } from '../words';

const BUZZ_TIMES = [5, 10, 15, 20, 30, 60, null];
const TYPING_TIMES = [10, 15, 20, 30, 45, 60, null];
const WAYS = { typed: 'Typed', chosen: 'From a list', aloud: 'Quizmaster' };

const CLOSE: Intent = { type: 'dialog', dialog: null };
const OK_OR_CANCEL = [okButton<Intent>({ type: 'accept' }), cancelButton(CLOSE)];

export function openFileSelector({ round }: State, { files }: Context<Records>): Intent {
  return { type: 'dialog', dialog: { kind: 'file', name: round?.file ?? firstFile(files) } };
}

export function openSettings(
  kind: 'players' | 'options',
  { names, rules, opponent, buzzers }: Settings,
): Intent {
  return { type: 'dialog', dialog: { kind, draft: { names, rules, opponent, buzzers } } };
}

function playersForm(draft: Settings, context: Context<Records>): Dialog<Intent> {
  return {
    kind: 'form',
    title: 'Contestants',
    text: '',
    rows: SEATS.map((seat) => ({
      id: `name-${seat}`,
      label: `Name on buzzer ${buzzerLabel(context, seat)}`,
      input: {
        value: draft.names[seat] ?? '',
        maxLength: LONGEST_NAME,
        edit: (name) => ({
          type: 'dialog',
          dialog: { kind: 'players', draft: { ...draft, names: draft.names.with(seat, name) } },
        }),
      },
    })),
    buttons: OK_OR_CANCEL,
  };
}

function optionsForm(draft: Settings): Dialog<Intent> {
  const row = <K extends keyof Rules>(
    id: K,
    label: string,
    values: readonly Rules[K][],
    describe: (value: Rules[K]) => string,
  ): FormRow<Intent> => ({
    id,
    label,
    choice: {
      options: values.map(describe),
      chosen: Math.max(0, values.indexOf(draft.rules[id])),
      choose: (index) => ({
        type: 'dialog',
        dialog: {
          kind: 'options',
          draft: { ...draft, rules: { ...draft.rules, [id]: values[index] } },
        },
      }),
    },
  });
  const time = (seconds: number | null): string =>
    seconds === null ? 'Unlimited' : `${seconds} seconds`;
  return {
    kind: 'form',
    title: 'Rules and times',
    text: '',
    rows: [
      row('buzzSeconds', 'Time to buzz', BUZZ_TIMES, time),
      row('typingSeconds', 'Time to type', TYPING_TIMES, time),
      row('forgiveSlip', 'One typing slip', [false, true], (forgiven) =>
        forgiven ? 'Forgiven' : 'Is wrong',
      ),
      row('television', 'Rules', [false, true], (isOn) => (isOn ? 'Television' : '1990')),
      row('answering', 'Answers', ANSWERING_WAYS, (way) => WAYS[way]),
    ],
    buttons: OK_OR_CANCEL,
  };
}

export function dialogOf(
  { dialog, link }: State,
  context: Context<Records>,
): Dialog<Intent> | undefined {
  const { files, records } = context;
  const selector = (name: string): Intent => ({
    type: 'dialog',
    dialog: { kind: 'file', name: name.toUpperCase().slice(0, LONGEST_FILE_NAME) },
  });
  switch (dialog?.kind) {
    case undefined:
      return undefined;
    case 'file':
      return {
        kind: 'file',
        title: 'Load questions',
        extension: 'DAT',
        files: files.map(({ name }) => name),
        input: { value: dialog.name, maxLength: LONGEST_FILE_NAME, optional: true, edit: selector },
        buttons: OK_OR_CANCEL,
      };
    case 'noFile': {
      const count = fileNamed(dialog.name, files)?.questions.length;
      return {
        kind: 'alert',
        icon: 'stop',
        title: count === undefined ? 'No such file' : 'Too few questions',
        text:
          count === undefined
            ? link?.file === dialog.name
              ? `This board needs the file ${dialog.name}. Ask its sender for it, and drop it on this page.`
              : `There is no question file named "${dialog.name}". Pick one from the list.`
            : `${dialog.name} needs ${counted(PAGE_SIZE - count, 'more question')} to fill a board. The editor can add them.`,
        buttons: [closeButton(selector(firstFile(files)))],
      };
    }
    case 'abandon':
      return {
        kind: 'alert',
        icon: 'question',
        title: 'New board',
        text: 'Leave this game unfinished and deal a new board?',
        buttons: OK_OR_CANCEL,
      };
    case 'buzzers':
      return {
        kind: 'alert',
        icon: 'question',
        title: 'Buzzer keys',
        text: `Press a letter, digit or sign to be the buzzer for ${nameOf(records, dialog.codes.length === 0 ? 0 : 1)}.`,
        buttons: [cancelButton(CLOSE)],
      };
    case 'players':
      return playersForm(dialog.draft, context);
    case 'options':
      return optionsForm(dialog.draft);
  }
}

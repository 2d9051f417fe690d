import { counted } from '../../../common/text';
import { datName, fileNamed, freeName } from '../../../questions/file-names';
import type { QuestionFile } from '../../../questions/question';
import { sound, type Context, type Update } from '../../program';
import { NO_LINES, NO_RECORDS, type OpenDialog, type Records, type State } from '../state';
import { isAltered } from './entry';

type Result = Update<State, Records>;

export function notice(state: State, text: string): Result {
  return { state: { ...state, dialog: { kind: 'notice', text } }, effects: [sound('refuse')] };
}

function asking(state: State, dialog: OpenDialog): Result {
  return { state: { ...state, dialog } };
}

/** Whatever was typed to save a file also finds it. */
function fileSavedAs(typed: string, { files }: Context<Records>): QuestionFile | undefined {
  return fileNamed(datName(typed) ?? '', files);
}

function noSuchFile(state: State, name: string): Result {
  return notice(state, `There is no file named "${name}".`);
}

export function hasUnsavedWork({ writing, changing }: State, { isSaved }: Records): boolean {
  return (
    !isSaved ||
    writing.question !== '' ||
    writing.answer !== '' ||
    (changing !== null && isAltered(changing))
  );
}

/** An empty name starts a new file. A supplied file opens as a copy under another name. */
export function load(
  state: State,
  name: string,
  context: Context<Records>,
  confirmed: boolean,
): Result {
  const file = fileSavedAs(name, context);
  if (name !== '' && !file) return noSuchFile(state, name);
  if (!confirmed && hasUnsavedWork(state, context.records))
    return asking(state, { kind: 'discard', name });
  const taken = context.files.map((each) => each.name);
  const records = file
    ? {
        name: file.supplied ? freeName(file.name, taken) : file.name,
        questions: file.questions,
        isSaved: true,
      }
    : NO_RECORDS;
  const news = !file
    ? 'A new file. Press 4 to write.'
    : file.supplied
      ? `Loaded a copy of ${file.name}.`
      : `Loaded ${file.name}.`;
  return {
    state: { screen: 'options', writing: NO_LINES, changing: null, news, dialog: null },
    record: () => records,
    effects: [sound('select')],
  };
}

export function save(
  state: State,
  typed: string,
  context: Context<Records>,
  confirmed: boolean,
): Result {
  const name = datName(typed);
  if (name === null) return notice(state, 'A file needs a name of up to eight letters or digits.');
  const existing = fileSavedAs(name, context);
  if (existing?.supplied)
    return notice(state, `${name} comes with the cabinet. Save your copy under another name.`);
  if (existing && !confirmed) return asking(state, { kind: 'overwrite', name });
  const { questions } = context.records;
  return {
    state: {
      ...state,
      dialog: null,
      news: `Saved ${counted(questions.length, 'question')} as ${name}.`,
    },
    savedFile: { name, questions },
    // Another tab may have added a question that this save does not hold.
    record: (stored) => ({
      ...stored,
      name,
      isSaved: stored.questions.length === questions.length,
    }),
    effects: [sound('right')],
  };
}

export function erase(
  state: State,
  name: string,
  context: Context<Records>,
  confirmed: boolean,
): Result {
  const file = fileSavedAs(name, context);
  if (!file) return noSuchFile(state, name);
  if (file.supplied)
    return notice(state, `${file.name} comes with the cabinet, and cannot be deleted.`);
  if (!confirmed) return asking(state, { kind: 'erase', name: file.name });
  return {
    state: { ...state, dialog: null, news: `Deleted ${file.name}.` },
    deletedFile: file.name,
    record: (stored) => (stored.name === file.name ? { ...stored, isSaved: false } : stored),
    effects: [sound('select')],
  };
}

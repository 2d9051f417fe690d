import { checksumOf } from '../../../common/hash';
import { counted } from '../../../common/text';
import {
  datName,
  fileNamed,
  freeName,
  type ListedFile,
  type Question,
} from '../../../questions/question';
import { sound, withSound } from '../../program';
import {
  NO_RECORDS,
  OPENING,
  type Context,
  type Intent,
  type Records,
  type Result,
  type State,
} from '../state';
import { isAltered } from './entry';

const editions = new WeakMap<readonly Question[], number>();

function editionOf(questions: readonly Question[]): number {
  const edition =
    editions.get(questions) ??
    checksumOf(questions.map(({ text, answer, alternatives }) => [text, answer, alternatives]));
  editions.set(questions, edition);
  return edition;
}

export function notice(state: State, text: string): Result {
  return withSound({ ...state, dialog: { kind: 'notice', text } }, 'refuse');
}

/** Whatever was typed to save a file also finds it. */
function fileSavedAs(typed: string, { files }: Context): ListedFile | undefined {
  return fileNamed(datName(typed) ?? '', files);
}

function noSuchFile(state: State, name: string): Result {
  return notice(state, `There is no file named "${name}".`);
}

/** How the file in hand stands to the one on the disk, which the panel or another tab may change. */
export function standingOf({ records, files }: Context): 'saved' | 'unsaved' | 'replaced' {
  const { name, questions, isSaved, edition } = records;
  const file = fileNamed(name, files);
  if (!file) return name === '' && isSaved ? 'saved' : 'unsaved';
  const stored = file.read();
  const known = edition ?? (isSaved ? editionOf(questions) : null);
  if (stored && known !== null && editionOf(stored) !== known)
    return editionOf(stored) === editionOf(questions) && isSaved ? 'saved' : 'replaced';
  return isSaved ? 'saved' : 'unsaved';
}

export function isHalfWritten({ writing, changing }: State): boolean {
  return (
    writing.question !== '' || writing.answer !== '' || (changing !== null && isAltered(changing))
  );
}

function hasUnsavedWork(state: State, context: Context): boolean {
  const { records, files } = context;
  const isPlainCopy = (file: ListedFile): boolean =>
    file.supplied === true && editionOf(file.read() ?? []) === editionOf(records.questions);
  const isKept =
    records.questions.length === 0 || standingOf(context) === 'saved' || files.some(isPlainCopy);
  return isHalfWritten(state) || !isKept;
}

/** An empty name starts a new file. A supplied file opens as a copy under another name. */
export function load(state: State, name: string, context: Context): Result {
  const file = fileSavedAs(name, context);
  if (name !== '' && !file) return noSuchFile(state, name);
  if (!context.isConfirmed && hasUnsavedWork(state, context)) {
    const text = 'The file in hand has work that is not saved. Discard it?';
    return { state, confirm: { title: 'Unsaved work', text, yes: 'Discard' } };
  }
  const loaded = (news: string, records: Records): Result => ({
    state: { ...OPENING, news },
    record: () => records,
    effects: [sound('select')],
  });
  if (!file) return loaded('A new file. WRITE adds questions.', NO_RECORDS);
  const questions = file.read();
  if (!questions) return { state, awaits: file };
  if (!file.supplied) {
    const edition = editionOf(questions);
    return loaded(`Loaded ${file.name}.`, { name: file.name, questions, isSaved: true, edition });
  }
  const taken = context.files.map((each) => each.name);
  const copy = { name: freeName(file.name, taken), questions, isSaved: false, edition: null };
  return loaded(`Loaded a copy of ${file.name}.`, copy);
}

function storing(state: State, name: string, questions: readonly Question[] | null): Result {
  const edition = questions && editionOf(questions);
  return {
    state: { ...state, dialog: null, news: `${questions ? 'Saving' : 'Deleting'} ${name}...` },
    stores: { name, questions, then: (problem) => ({ type: 'stored', name, edition, problem }) },
  };
}

export function save(state: State, typed: string, context: Context): Result {
  const name = datName(typed);
  if (name === null) return notice(state, 'A file needs a name of up to eight letters or digits.');
  const existing = fileSavedAs(name, context);
  if (existing?.supplied)
    return notice(state, `${name} comes with the cabinet. Save your copy under another name.`);
  if (!existing || context.isConfirmed) return storing(state, name, context.records.questions);
  const old = existing.read();
  if (!old) return { state, awaits: existing };
  const isReplaced = name === context.records.name && standingOf(context) === 'replaced';
  const holds = isReplaced ? 'has changed since you loaded it, and now holds' : 'already holds';
  const text = `${name} ${holds} ${counted(old.length, 'question')}. Replace it?`;
  return { state, confirm: { title: 'Overwrite', text, yes: 'Replace' } };
}

export function erase(state: State, name: string, context: Context): Result {
  const file = fileSavedAs(name, context);
  if (!file) return noSuchFile(state, name);
  if (file.supplied)
    return notice(state, `${file.name} comes with the cabinet, and cannot be deleted.`);
  if (context.isConfirmed) return storing(state, file.name, null);
  return {
    state,
    confirm: { title: 'Delete file', text: `Delete ${file.name} for good?`, yes: 'Delete' },
  };
}

/** Only now, with the browser's answer, is a file called saved. */
export function stored(
  state: State,
  { name, edition, problem }: Intent & { type: 'stored' },
  { files }: Context,
): Result {
  if (problem !== null) {
    const failure =
      edition === null ? `deleted. ${problem}` : `saved. ${problem} To keep it, export it.`;
    return notice(state, `${name} is not ${failure}`);
  }
  const settled = { ...state, dialog: state.dialog?.kind === 'notice' ? null : state.dialog };
  if (edition === null) return withSound({ ...settled, news: `Deleted ${name}.` }, 'select');
  const count = fileNamed(name, files)?.count() ?? 0;
  return {
    state: { ...settled, news: `Saved ${counted(count, 'question')} as ${name}.` },
    record(records) {
      // Meanwhile a question may have been added, or another file loaded.
      const isSaved = editionOf(records.questions) === edition;
      return isSaved || records.name === name ? { ...records, name, edition, isSaved } : records;
    },
    effects: [sound('right')],
  };
}

import { clamp, itemAt, range } from '../../../common/lists';
import { capitalised, plain, withoutAccents, withoutOwnCapital } from '../../../common/text';
import { MOST_QUESTIONS, PAGE_SIZE, type Question } from '../../../questions/question';
import { sound, withSound } from '../../program';
import {
  NO_LINES,
  type Change,
  type Context,
  type Intent,
  type Lines,
  type OpenDialog,
  type Records,
  type Result,
  type State,
} from '../state';
import {
  changeOf,
  faultOf,
  isAltered,
  linesOf,
  placeText,
  plainLines,
  questionFrom,
  withChange,
} from './entry';
import { erase, load, notice, save, stored } from './files';

const PLAIN_FORM_NEWS = 'Here it is in a plain form that can be shown. Enter keeps it.';

function editing(
  change: (questions: readonly Question[]) => Question[],
): (records: Records) => Records {
  return (records) => ({ ...records, questions: change(records.questions), isSaved: false });
}

function goTo(state: State, questions: readonly Question[], wanted: number): State {
  const index = clamp(wanted, 0, questions.length - 1);
  const question = questions[index];
  const moved = { ...state, field: 'question', dialog: null } as const;
  return question
    ? { ...moved, screen: 'change', changing: changeOf(question, index) }
    : { ...moved, screen: 'options', changing: null };
}

function changed(
  state: State,
  change: Change,
  now: Question | null,
  steps: number,
  { records }: Context,
): Result {
  const apply = (questions: readonly Question[]): Question[] => withChange(questions, change, now);
  const news = `${now ? 'Changed' : 'Removed'}: ${placeText(change.index).toLowerCase()}.`;
  return {
    state: { ...goTo(state, apply(records.questions), change.index + steps), news },
    record: editing(apply),
    effects: [sound('select')],
  };
}

function keep(state: State, steps: number, context: Context): Result {
  const change = state.screen === 'change' ? state.changing : null;
  if (change && !isAltered(change))
    return { state: goTo(state, context.records.questions, change.index + steps) };
  const question = questionFrom(linesOf(state));
  const isFull = !change && context.records.questions.length >= MOST_QUESTIONS;
  const fault = isFull
    ? 'A file holds 50,000 questions at most. Save it, and start another.'
    : faultOf(question);
  const offered = isFull ? null : plainLines(linesOf(state));
  if (offered) return withSound({ ...typed(state, offered), news: PLAIN_FORM_NEWS }, 'refuse');
  if (fault !== null) return withSound({ ...state, news: fault }, 'refuse');
  if (change) return changed(state, change, question, steps, context);
  return {
    state: { ...state, writing: NO_LINES, field: 'question' },
    record: editing((questions) => [...questions, question]),
    effects: [sound('select')],
  };
}

/** Leaving a changed question keeps it. One that cannot be kept holds the editor there, saying why. */
function leave(state: State, context: Context, next: Partial<State>): Result {
  const kept = state.screen === 'change' ? keep(state, 0, context) : { state };
  const isHeld = kept.state.changing !== null && isAltered(kept.state.changing);
  return isHeld ? kept : { ...kept, state: { ...kept.state, ...next } };
}

function find(
  state: State,
  { page, question, words }: OpenDialog & { kind: 'find' },
  { questions }: Records,
): Result {
  const searchable = (text: string): string => withoutAccents(plain(text)).toLowerCase();
  const sought = searchable(words.trim());
  if (sought === '') {
    const [pageNumber, place] = [Number(page || 1), Number(question || 1)];
    const index = (pageNumber - 1) * PAGE_SIZE + place - 1;
    if (place >= 1 && place <= PAGE_SIZE && questions[index])
      return { state: goTo(state, questions, index) };
    return notice(
      state,
      `There is no such question. The last is ${placeText(questions.length - 1).toLowerCase()}.`,
    );
  }
  const from = state.screen === 'change' ? (state.changing?.index ?? -1) + 1 : 0;
  const found = range(questions.length, from)
    .map((index) => index % questions.length)
    .find((index) => {
      const { text, answer } = itemAt(questions, index);
      return searchable(`${text} ${answer}`).includes(sought);
    });
  return found === undefined
    ? notice(state, `No question or answer has "${words.trim()}".`)
    : { state: goTo(state, questions, found) };
}

function remove(state: State, context: Context): Result {
  if (!state.changing) return { state };
  if (context.isConfirmed) return changed(state, state.changing, null, 0, context);
  const text = 'Remove this question? The later ones will each move up a place.';
  return { state, confirm: { title: 'Remove question', text, yes: 'Remove' } };
}

function accept(state: State, context: Context): Result {
  const { dialog } = state;
  switch (dialog?.kind) {
    case 'load':
      return dialog.name === ''
        ? notice(state, 'Pick a file from the list.')
        : load(state, dialog.name, context);
    case 'save':
      return save(state, dialog.name, context);
    case 'delete':
      return erase(state, dialog.name, context);
    case 'find':
      return find(state, dialog, context.records);
    default:
      return { state };
  }
}

function typed(state: State, lines: Partial<Lines>): State {
  const { answer } = linesOf(state);
  const shaped =
    lines.answer === undefined
      ? lines
      : { ...lines, answer: withoutOwnCapital(lines.answer, capitalised(answer), answer) };
  return state.screen === 'change' && state.changing
    ? { ...state, changing: { ...state.changing, ...shaped } }
    : { ...state, writing: { ...state.writing, ...shaped } };
}

export function update(before: State, intent: Intent, context: Context): Result {
  const state = { ...before, news: '' };
  switch (intent.type) {
    case 'type':
      return withSound(typed(state, intent.lines), 'key');
    case 'keep':
      return keep(state, intent.steps, context);
    case 'screen':
      return leave(state, context, { screen: intent.screen });
    case 'field':
      return { state: intent.field === before.field ? before : { ...before, field: intent.field } };
    case 'dialog': {
      const { dialog } = intent;
      return state.dialog ? { state: { ...state, dialog } } : leave(state, context, { dialog });
    }
    case 'remove':
      return remove(state, context);
    case 'stored':
      return stored(state, intent, context);
    case 'accept':
      return accept(state, context);
    case 'newFile':
      return load(state, '', context);
    case 'import':
      return { state, effects: [{ type: 'questionsPanel' }] };
  }
}

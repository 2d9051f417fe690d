import * as v from 'valibot';
import { closedDialog, textUpTo, wholeNumber, type Format } from '../../common/format';
import { LONGEST_FILE_NAME, QUESTION_SCHEMA, type Question } from '../../questions/question';
import type { Context as ProgramContext, Update } from '../program';

/**
 * A question as it is being typed. The answer line may hold alternatives after bars, and gets its
 * capital only when it is shown or kept.
 */
export interface Lines {
  question: string;
  answer: string;
}

export interface Change extends Lines {
  index: number;
  /** As it was, so that it can be found again if another tab has moved it. */
  original: Question;
}

const FILE_DIALOGS = ['load', 'save', 'delete'] as const;
const FIELDS = ['question', 'answer'] as const;

export type OpenDialog =
  | { kind: (typeof FILE_DIALOGS)[number]; name: string }
  | { kind: 'find'; page: string; question: string; words: string }
  | { kind: 'notice'; text: string };

export interface State {
  screen: 'options' | 'write' | 'change';
  /** What WRITE FILE had got to. It waits while other options are used. */
  writing: Lines;
  changing: Change | null;
  /** Where the caret was left. */
  field: (typeof FIELDS)[number];
  /** What the last command did, or why it could not. */
  news: string;
  dialog: OpenDialog | null;
}

/** The file in hand. It is a record, not part of the state, so that two tabs share it. */
export interface Records {
  name: string;
  questions: readonly Question[];
  /** Nothing has been changed since it was loaded or saved. */
  isSaved: boolean;
  /** The file's checksum at that time, to notice if it is replaced. Null if that is not known. */
  edition: number | null;
}

export type Context = ProgramContext<Records>;
export type Result = Update<State, Records>;

export type Intent =
  | { type: 'screen'; screen: 'options' | 'write' }
  | { type: 'type'; lines: Partial<Lines> }
  | { type: 'dialog'; dialog: OpenDialog | null }
  /** Keeps the question on the screen, then moves that many questions on. */
  | { type: 'keep'; steps: number }
  | { type: 'field'; field: State['field'] }
  /** How the saving of that edition of a file went, or with null its deleting. */
  | { type: 'stored'; name: string; edition: number | null; problem: string | null }
  | { type: 'accept' | 'remove' | 'newFile' | 'import' };

export const NO_LINES: Lines = { question: '', answer: '' };
export const NO_RECORDS: Records = { name: '', questions: [], isSaved: true, edition: null };
export const OPENING: State = {
  screen: 'options',
  writing: NO_LINES,
  changing: null,
  field: 'question',
  news: '',
  dialog: null,
};

const lines = { question: v.string(), answer: v.string() };
const name = textUpTo(LONGEST_FILE_NAME);

export const STATE_FORMAT: Format<State> = {
  version: 2,
  schema: v.object({
    screen: v.picklist(['options', 'write', 'change']),
    writing: v.object(lines),
    changing: v.nullable(v.object({ ...lines, index: wholeNumber(0), original: QUESTION_SCHEMA })),
    field: v.optional(v.picklist(FIELDS), 'question'),
    news: v.string(),
    dialog: v.nullable(
      v.union([
        v.object({ kind: v.picklist(FILE_DIALOGS), name }),
        closedDialog('discard', 'overwrite', 'erase', 'remove'),
        v.object({
          kind: v.literal('find'),
          page: v.string(),
          question: v.string(),
          words: v.string(),
        }),
        v.object({ kind: v.literal('notice'), text: v.string() }),
      ]),
    ),
  }),
};

export const RECORDS_FORMAT: Format<Records> = {
  version: 2,
  schema: v.object({
    name,
    questions: v.array(QUESTION_SCHEMA),
    isSaved: v.boolean(),
    edition: v.optional(v.nullable(v.number()), null),
  }),
};

import * as v from 'valibot';
import { listOf, textUpTo, wholeNumber, type Format } from '../../common/format';
import { range } from '../../common/lists';
import {
  MOST_REVEALED,
  PHASES,
  STEPS_BACK,
  type Action,
  type Game,
} from '../../games/arithmomania/game';
import { HISCORES_KEPT, type Hiscore } from '../../games/arithmomania/hiscores';
import { CELLS, isSolution, SIGNS } from '../../games/arithmomania/puzzle';
import { LONGEST_NAME } from '../../games/names';
import type { Context as ProgramContext, Link, Update } from '../program';

export interface State {
  game: Game | null;
  link: Link | null;
  /** The player has had a hint, or this browser had seen the answer already. */
  practice: boolean;
  /** A newcomer's first table. */
  isCoached: boolean;
  /** The hint in the news, by its place in this position's chain, from 1. */
  hint: { told: number } | null;
  /** How much of that chain has been told, and so can be reread. */
  hintsTold: number;
  /** Each cell's pencil marks, those that a placed number hides included. */
  pencilled: readonly (readonly number[])[];
  /** A picked number makes a mark. */
  hasPencil: boolean;
  /** The cell that the last move filled. */
  landed: number | null;
  /** The cell that a typed number goes in. */
  cursor: number;
  /** That cell has been picked, and waits for its number. */
  aimed: boolean;
  /** A number picked before its cell. */
  held: number | null;
  /** What just happened. It is spoken as it is shown. */
  news: string;
  dialog: 'easy' | 'name' | 'hiscores' | null;
  /** This game's entry in the hiscores. */
  hiscoreId: string | null;
  /** That entry is kept, but the player has not yet been asked for a name. */
  isUnsigned: boolean;
}

export interface Records {
  hiscores: readonly Hiscore[];
  lastName: string;
  seen: readonly string[];
}

export type Context = ProgramContext<Records>;
export type Result = Update<State, Records>;

export type Intent =
  | { type: 'act'; action: Action }
  | { type: 'cell'; cell: number }
  | { type: 'move'; across: number; down: number }
  | { type: 'digit'; digit: number; typed: boolean }
  | { type: 'dialog'; dialog: State['dialog'] }
  | { type: 'name'; name: string }
  | { type: 'new' | 'delete' | 'hint' | 'reread' | 'pencil' | 'daily' | 'copyResult' };

const cell = wholeNumber(0, CELLS - 1);
const position = listOf(wholeNumber(0, 9), CELLS);
const name = textUpTo(LONGEST_NAME);

const game = v.pipe(
  v.object({
    puzzle: v.object({
      signs: listOf(v.picklist(SIGNS), 12),
      results: listOf(wholeNumber(-64, 504), 6),
    }),
    solution: position,
    phase: v.picklist(PHASES),
    revealOrder: listOf(cell, CELLS),
    revealed: wholeNumber(0, MOST_REVEALED),
    checks: wholeNumber(0, CELLS - 1),
    history: listOf(position, 1, STEPS_BACK + 1),
    step: wholeNumber(0, STEPS_BACK),
    mark: v.nullable(position),
    startedAt: v.number(),
    endedAt: v.nullable(v.number()),
  }),
  v.check(
    ({ puzzle, solution, history, step }) => isSolution(puzzle, solution) && step < history.length,
  ),
  v.check(({ revealed, checks }) => revealed + checks < CELLS),
  v.check(({ revealOrder }) => new Set(revealOrder).size === CELLS),
);

export const NO_MARKS = range(CELLS).map((): number[] => []);

/** What is optional is new in version 2. */
export const STATE_FORMAT: Format<State> = {
  version: 2,
  schema: v.object({
    game: v.nullable(game),
    link: v.nullable(v.record(v.string(), v.string())),
    practice: v.boolean(),
    isCoached: v.optional(v.boolean(), false),
    hint: v.nullable(v.object({ told: wholeNumber(1) })),
    hintsTold: v.optional(wholeNumber(0), 0),
    pencilled: v.optional(listOf(listOf(wholeNumber(1, 9), 0, 9), CELLS), NO_MARKS),
    hasPencil: v.optional(v.boolean(), false),
    landed: v.optional(v.nullable(cell), null),
    cursor: cell,
    aimed: v.boolean(),
    held: v.nullable(wholeNumber(1, 9)),
    news: v.string(),
    dialog: v.nullable(v.picklist(['easy', 'name', 'hiscores'])),
    hiscoreId: v.nullable(v.string()),
    isUnsigned: v.optional(v.boolean(), false),
  }),
};

export const RECORDS_FORMAT: Format<Records> = {
  version: 1,
  schema: v.object({
    hiscores: listOf(
      v.object({
        id: v.string(),
        name,
        seconds: wholeNumber(0),
        category: wholeNumber(1, CELLS),
        score: wholeNumber(0),
      }),
      0,
      HISCORES_KEPT,
    ),
    lastName: name,
    seen: v.array(v.string()),
  }),
};

export const NO_RECORDS: Records = { hiscores: [], lastName: '', seen: [] };

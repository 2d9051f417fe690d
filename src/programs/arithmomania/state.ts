import * as v from 'valibot';
import { listOf, textUpTo, wholeNumber, type Format } from '../../common/format';
import {
  MOST_REVEALED,
  PHASES,
  STEPS_BACK,
  type Action,
  type Game,
} from '../../games/arithmomania/game';
import { HISCORES_KEPT, type Hiscore } from '../../games/arithmomania/hiscores';
import { CELLS, isSolution, LINES, SIGNS } from '../../games/arithmomania/puzzle';
import { LONGEST_NAME } from '../../games/names';
import type { Context as ProgramContext, Link, Update } from '../program';

export interface State {
  game: Game | null;
  link: Link | null;
  /** The player has had a hint, or this browser had seen the answer already. */
  practice: boolean;
  /** The hint in the news: how many have been told in this position, and the sum to mark. */
  hint: { told: number; isLast: boolean; line: number | null } | null;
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
  | { type: 'new' | 'delete' | 'hint' | 'daily' | 'copyResult' };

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

export const STATE_FORMAT: Format<State> = {
  version: 1,
  schema: v.object({
    game: v.nullable(game),
    link: v.nullable(v.record(v.string(), v.string())),
    practice: v.boolean(),
    hint: v.nullable(
      v.object({
        told: wholeNumber(1),
        isLast: v.boolean(),
        line: v.nullable(wholeNumber(0, LINES.length - 1)),
      }),
    ),
    cursor: cell,
    aimed: v.boolean(),
    held: v.nullable(wholeNumber(1, 9)),
    news: v.string(),
    dialog: v.nullable(v.picklist(['easy', 'name', 'hiscores'])),
    hiscoreId: v.nullable(v.string()),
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

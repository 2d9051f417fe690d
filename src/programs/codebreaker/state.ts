import * as v from 'valibot';
import { closedDialog, listOf, textUpTo, wholeNumber, type Format } from '../../common/format';
import {
  CODE_LENGTH,
  LEVELS,
  LINES,
  LONGEST_NOTE,
  type Game,
  type Level,
} from '../../games/codebreaker/game';
import { MOST_PLAYERS, SCORES_KEPT, type Players } from '../../games/codebreaker/players';
import { LONGEST_NAME } from '../../games/names';
import type { Context as ProgramContext, Update } from '../program';

export const DEFAULT_LEVEL: Level = 6;

/** Who is about to play or, when `claiming`, whose record a finished game is to go on. */
export interface Signing {
  kind: 'player' | 'replace';
  name: string;
  level: Level;
  claiming: boolean;
}

const PLAIN_DIALOGS = ['scores', 'review'] as const;
type PlainDialog = (typeof PLAIN_DIALOGS)[number];

export interface State {
  game: Game;
  seed: string;
  linked: boolean;
  /** Why this game enters no score table: this browser had seen the answer, or a hint was taken. */
  practice: 'seen' | 'hint' | null;
  /** Null is a guest. */
  player: string | null;
  /** The line being typed; 0 is a gap. */
  entry: readonly number[];
  /** Where the next digit goes. */
  column: number;
  /** The line whose scratchpad is open. */
  pad: number | null;
  complaint: 'digit' | 'short' | null;
  /** Just after a hint: how many codes are still possible. */
  possible: number | null;
  dialog: Signing | { kind: PlainDialog } | null;
}

export interface Records {
  players: Players;
  lastPlayer: string | null;
  lastLevel: Level;
  seen: readonly string[];
}

export type Context = ProgramContext<Records>;
export type Result = Update<State, Records>;

export type Intent =
  | { type: 'digit'; digit: number }
  | { type: 'column'; column: number }
  | { type: 'pad'; line: number | null }
  | { type: 'note'; text: string }
  | { type: 'open'; dialog: 'player' | 'claim' | PlainDialog }
  | { type: 'sign'; name?: string; level?: Level }
  | { type: 'replace'; name: string | null }
  | { type: 'hint' | 'daily' | 'copyResult' }
  | { type: 'delete' | 'enter' | 'giveUp' | 'again' | 'signed' | 'close' };

const level = v.picklist(LEVELS);
const name = textUpTo(LONGEST_NAME);
const code = listOf(wholeNumber(1, 8), CODE_LENGTH);

export const STATE_FORMAT: Format<State> = {
  version: 2,
  schema: v.object({
    game: v.pipe(
      v.object({
        level,
        code,
        guesses: listOf(code, 0, LINES),
        notes: listOf(textUpTo(LONGEST_NOTE), LINES),
        startedAt: v.number(),
        endedAt: v.nullable(v.number()),
      }),
      v.check((game) => game.guesses.length < LINES || game.endedAt !== null),
      v.check((game) => [game.code, ...game.guesses].flat().every((digit) => digit <= game.level)),
    ),
    seed: v.string(),
    linked: v.boolean(),
    practice: v.nullable(v.picklist(['seen', 'hint'])),
    player: v.nullable(name),
    entry: listOf(wholeNumber(0, 8), CODE_LENGTH),
    column: wholeNumber(0, CODE_LENGTH),
    pad: v.nullable(wholeNumber(0, LINES - 1)),
    complaint: v.nullable(v.picklist(['digit', 'short'])),
    possible: v.nullable(wholeNumber(1)),
    dialog: v.nullable(
      v.union([
        v.object({ kind: v.picklist(['player', 'replace']), name, level, claiming: v.boolean() }),
        v.object({ kind: v.picklist(PLAIN_DIALOGS) }),
        closedDialog('giveUp', 'hint'),
      ]),
    ),
  }),
};

export const RECORDS_FORMAT: Format<Records> = {
  version: 1,
  schema: v.object({
    players: listOf(
      v.object({
        name,
        scores: listOf(wholeNumber(0), 0, SCORES_KEPT),
        hi5: v.nullable(wholeNumber(0)),
      }),
      0,
      MOST_PLAYERS,
    ),
    lastPlayer: v.nullable(name),
    lastLevel: level,
    seen: v.array(v.string()),
  }),
};

export const NO_RECORDS: Records = {
  players: [],
  lastPlayer: null,
  lastLevel: DEFAULT_LEVEL,
  seen: [],
};

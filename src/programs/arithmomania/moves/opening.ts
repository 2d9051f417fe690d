import { seededRandom } from '../../../common/random';
import { newGame, positionOf, step, type Game } from '../../../games/arithmomania/game';
import { formatPuzzle, parsePuzzle } from '../../../games/arithmomania/puzzle';
import { generatePuzzle } from '../../../games/arithmomania/solver';
import { say, type Arrival, type Link } from '../../program';
import { FIRST_PUZZLE, FIRST_REVEAL } from '../first-table';
import { NO_MARKS, type Context, type Result, type State } from '../state';
import { GREETING } from '../words';

export const BLANK: State = {
  game: null,
  link: null,
  practice: false,
  isCoached: false,
  hint: null,
  hintsTold: 0,
  pencilled: NO_MARKS,
  hasPencil: false,
  landed: null,
  cursor: 0,
  aimed: false,
  held: null,
  news: '',
  dialog: null,
  hiscoreId: null,
  isUnsigned: false,
};

/** A linked puzzle, or a new one, ready for START. */
export function readyState(link: Link | null, context: Context): State & { game: Game } {
  const random = seededRandom(link?.puzzle ?? link?.seed ?? context.newSeed());
  const puzzle = parsePuzzle(link?.puzzle ?? '') ?? generatePuzzle(random);
  const practice = link !== null && context.records.seen.includes(formatPuzzle(puzzle));
  return { ...BLANK, game: newGame(puzzle, random), link, practice };
}

function started(state: State, ready: Game, now: number): State {
  const game = step(ready, { type: 'start' }, now);
  return { ...state, game, cursor: positionOf(game).indexOf(0), dialog: null };
}

/** The table that the front page leads to, with NEW and START pressed. */
function firstMove(state: State, context: Context): Result {
  const { records, now } = context;
  if (!state.game && records.seen.length === 0 && records.hiscores.length === 0) {
    const game = { ...newGame(FIRST_PUZZLE, seededRandom('')), ...FIRST_REVEAL };
    return {
      state: started({ ...BLANK, practice: true, isCoached: true, aimed: true }, game, now),
    };
  }
  const ready =
    state.game?.phase === 'ready' ? { ...state, game: state.game } : readyState(null, context);
  return {
    state: started({ ...ready, news: GREETING }, ready.game, now),
    effects: [say(GREETING)],
  };
}

export function enter(state: State, arrival: Arrival, context: Context): Result {
  const phase = state.game?.phase ?? 'ready';
  // A finished daily is what the player has come back to see.
  const isSpent = phase !== 'playing' && !state.link;
  if (arrival === 'frontPage' && (phase === 'ready' || isSpent)) return firstMove(state, context);
  if (phase !== 'ready') return { state };
  return { state: { ...state, news: GREETING }, effects: [say(GREETING)] };
}

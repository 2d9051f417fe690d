import { range } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import {
  CODE_LENGTH,
  finalScore,
  isOver,
  newGame,
  type Level,
} from '../../../games/codebreaker/game';
import {
  av5,
  findPlayer,
  hasRoomFor,
  lowestOf,
  recordScore,
  without,
  type Players,
} from '../../../games/codebreaker/players';
import { LONGEST_NAME } from '../../../games/names';
import { NAME_REFUSED } from '../../program';
import { followingSeed } from '../../seeds';
import { dailyOf } from '../links';
import type { Context, Intent, Result, Signing, State } from '../state';

export const EMPTY_LINE = { entry: range(CODE_LENGTH).map(() => 0), column: 0 };

export function codeKey(level: Level, seed: string): string {
  return `${level}:${seed}`;
}

export function startGame(
  { level, player, seed }: { level: Level; player: string | null; seed: string | null },
  context: Context,
): State {
  const ownSeed = seed ?? context.newSeed();
  return {
    game: newGame(level, seededRandom(codeKey(level, ownSeed)), context.now),
    seed: ownSeed,
    linked: seed !== null,
    practice: context.records.seen.includes(codeKey(level, ownSeed)) ? 'seen' : null,
    player,
    ...EMPTY_LINE,
    pad: null,
    complaint: null,
    possible: null,
    dialog: null,
  };
}

export function nextGame(
  state: State,
  level: Level,
  player: string | null,
  context: Context,
): State {
  const linkedSeed = isOver(state.game) ? followingSeed(state.seed) : state.seed;
  // A daily begins no series: what follows it is an ordinary game.
  const leavesDaily = dailyOf(state) !== null && (isOver(state.game) || level !== state.game.level);
  const next = startGame(
    { level, player, seed: state.linked && !leavesDaily ? linkedSeed : null },
    context,
  );
  const isSameCode = next.seed === state.seed && level === state.game.level;
  return isSameCode ? { ...next, practice: state.practice ?? next.practice } : next;
}

/** Where nobody may choose whose scores go, the lowest do. A lost game displaces nobody who has won. */
function droppedUnasked(players: Players, score: number): string | undefined {
  const lowest = lowestOf(players);
  return lowest && (score > 0 || av5(lowest) === 0) ? lowest.name : undefined;
}

/** Puts a finished game on its player's record. A ninth name is asked whose record to erase. */
export function keepScore(state: State, context: Context, erased?: string): Result {
  const { game, player, practice } = state;
  const { players } = context.records;
  const score = finalScore(game);
  if (score === null || player === null || practice) return { state };
  const isFull = erased === undefined && !hasRoomFor(players, player);
  if (isFull && context.allowed.erasing) {
    const dialog = { kind: 'replace', name: player, level: game.level, claiming: true } as const;
    return { state: { ...state, player: null, dialog } };
  }
  const dropped = isFull ? droppedUnasked(players, score) : erased;
  return {
    state,
    record: (stored) => ({
      ...stored,
      players: recordScore(without(stored.players, dropped ?? ''), player, score),
    }),
  };
}

function seat(
  state: State,
  { name, level, claiming }: Signing,
  context: Context,
  erased?: string,
): Result {
  const player = name === '' ? null : (findPlayer(context.records.players, name)?.name ?? name);
  const seated = claiming
    ? keepScore({ ...state, player, dialog: null }, context, erased)
    : { state: nextGame(state, level, player, context) };
  return {
    state: seated.state,
    record: (stored) => ({
      ...(seated.record?.(stored) ?? stored),
      lastPlayer: player,
      lastLevel: level,
    }),
  };
}

/** The form that names the player, and the choice of whom a ninth name replaces. */
export function sign(state: State, intent: Intent, context: Context): Result {
  const { dialog } = state;
  if (!dialog || !('name' in dialog)) return { state };
  const signing = { ...dialog, name: dialog.name.trim() };
  if (intent.type === 'sign') {
    const name = (intent.name ?? dialog.name).slice(0, LONGEST_NAME);
    return {
      state: { ...state, dialog: { ...dialog, name, level: intent.level ?? dialog.level } },
    };
  }
  if (!context.allowed.name(signing.name))
    return { state: { ...state, dialog: { ...dialog, name: '' } }, effects: NAME_REFUSED };
  if (intent.type !== 'replace') return seat(state, signing, context);
  if (intent.name === null) return seat(state, { ...signing, name: '' }, context);
  if (context.isConfirmed) return seat(state, signing, context, intent.name);
  const text = `Erase all of ${intent.name}'s scores, to make room for ${signing.name}?`;
  return { state, confirm: { title: 'Erase scores', text, yes: 'Erase' } };
}

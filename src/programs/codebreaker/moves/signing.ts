import { finalScore } from '../../../games/codebreaker/game';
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
import { NAME_REFUSED, type Context, type Update } from '../../program';
import type { Intent, Records, Signing, State } from '../state';
import { nextGame } from './games';

type Result = Update<State, Records>;

/** Where nobody may choose whose scores go, the lowest do. A lost game displaces nobody who has won. */
function droppedUnasked(players: Players, score: number): string | undefined {
  const lowest = lowestOf(players);
  return lowest && (score > 0 || av5(lowest) === 0) ? lowest.name : undefined;
}

/** Puts a finished game on its player's record. A ninth name is asked whose record to erase. */
export function keepScore(state: State, context: Context<Records>, erased?: string): Result {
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
  context: Context<Records>,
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
export function sign(state: State, intent: Intent, context: Context<Records>): Result {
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

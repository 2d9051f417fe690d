import { range } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import {
  CODE_LENGTH,
  finalScore,
  isOver,
  newGame,
  type Level,
} from '../../../games/codebreaker/game';
import { recordScore } from '../../../games/codebreaker/players';
import type { Context } from '../../program';
import { followingSeed } from '../../seeds';
import type { Records, State } from '../state';

export const EMPTY_ENTRY = range(CODE_LENGTH).map(() => 0);

export function codeKey(level: Level, seed: string): string {
  return `${level}:${seed}`;
}

export function startGame(
  { level, player, seed }: { level: Level; player: string | null; seed: string | null },
  context: Context<Records>,
): State {
  const ownSeed = seed ?? context.newSeed();
  return {
    game: newGame(level, seededRandom(codeKey(level, ownSeed)), context.now),
    seed: ownSeed,
    linked: seed !== null,
    practice: context.records.seen.includes(codeKey(level, ownSeed)) ? 'seen' : null,
    player,
    entry: EMPTY_ENTRY,
    column: 0,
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
  context: Context<Records>,
): State {
  const linkedSeed = isOver(state.game) ? followingSeed(state.seed) : state.seed;
  const next = startGame({ level, player, seed: state.linked ? linkedSeed : null }, context);
  const isSameCode = next.seed === state.seed && level === state.game.level;
  return isSameCode ? { ...next, practice: state.practice ?? next.practice } : next;
}

export function withScore(records: Records, { game, player, practice }: State): Records {
  const score = finalScore(game);
  if (score === null || player === null || practice) return records;
  return { ...records, players: recordScore(records.players, player, score) };
}

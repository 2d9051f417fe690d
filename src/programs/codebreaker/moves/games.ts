import { range } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import { CODE_LENGTH, isOver, newGame, type Level } from '../../../games/codebreaker/game';
import type { Context } from '../../program';
import { followingSeed } from '../../seeds';
import { dailyOf } from '../links';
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
  // A daily begins no series: what follows it is an ordinary game.
  const leavesDaily = dailyOf(state) !== null && (isOver(state.game) || level !== state.game.level);
  const next = startGame(
    { level, player, seed: state.linked && !leavesDaily ? linkedSeed : null },
    context,
  );
  const isSameCode = next.seed === state.seed && level === state.game.level;
  return isSameCode ? { ...next, practice: state.practice ?? next.practice } : next;
}

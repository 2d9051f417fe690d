import { sum } from '../../common/lists';
import { isSameName } from '../names';

export const MOST_PLAYERS = 8;
export const SCORES_KEPT = 5;

export interface Player {
  name: string;
  /** The last five, oldest first. */
  scores: readonly number[];
  hi5: number | null;
}

/** The score file, CBDATA. The player who has gone longest without a game comes first. */
export type Players = readonly Player[];

export function findPlayer(players: Players, name: string): Player | undefined {
  return players.find((player) => isSameName(player.name, name));
}

export function av5({ scores }: Player): number | null {
  return scores.length === 0 ? null : Math.round(sum(scores) / scores.length);
}

export function isProvisional({ scores }: Player): boolean {
  return scores.length < SCORES_KEPT;
}

/** A name with no score holds no place. The first release stored such names. */
export function withScores(players: Players): Players {
  return players.filter(({ scores }) => scores.length > 0);
}

export function hasRoomFor(players: Players, name: string): boolean {
  return withScores(players).length < MOST_PLAYERS || findPlayer(players, name) !== undefined;
}

export function without(players: Players, name: string): Players {
  return players.filter((player) => !isSameName(player.name, name));
}

/** Of equals, the one who has gone longest without a game. */
export function lowestOf(players: Players): Player | undefined {
  return players.toSorted((one, other) => (av5(one) ?? 0) - (av5(other) ?? 0))[0];
}

/** A new name takes its place with its first score, if there is room. */
export function recordScore(players: Players, name: string, score: number): Players {
  if (!hasRoomFor(players, name)) return players;
  const before = findPlayer(players, name) ?? { name, scores: [], hi5: null };
  const after = { ...before, scores: [...before.scores, score].slice(-SCORES_KEPT) };
  const hi5 = isProvisional(after) ? null : Math.max(before.hi5 ?? 0, av5(after) ?? 0);
  const others = without(players, name);
  return [...(others.length < MOST_PLAYERS ? others : withScores(others)), { ...after, hi5 }];
}

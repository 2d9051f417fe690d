import { clamp, isSameList, itemAt, range } from '../../common/lists';
import { shuffled, type Random } from '../../common/random';
import { CELLS, isSolution, type Position, type Puzzle } from './puzzle';
import { solve } from './solver';

export const MOST_REVEALED = 7;
export const STEPS_BACK = 10;
export const PHASES = ['ready', 'playing', 'won', 'shown'] as const;

export interface Game {
  puzzle: Puzzle;
  solution: Position;
  phase: (typeof PHASES)[number];
  /** The order in which EASY gives cells away. */
  revealOrder: readonly number[];
  revealed: number;
  checks: number;
  history: readonly Position[];
  /** Where in the history the player stands. */
  step: number;
  mark: Position | null;
  startedAt: number;
  endedAt: number | null;
}

export type Action =
  | { type: 'reveal'; count: number }
  | { type: 'place'; cell: number; digit: number }
  | { type: 'delete'; cell: number }
  | { type: 'start' | 'check' | 'mark' | 'orig' | 'back' | 'forward' | 'show' };

const EMPTY: Position = range(CELLS).map(() => 0);

/** The puzzle must have a solution. */
export function newGame(puzzle: Puzzle, random: Random): Game {
  return {
    puzzle,
    solution: itemAt(solve(puzzle), 0),
    phase: 'ready',
    revealOrder: shuffled(range(CELLS), random),
    revealed: 0,
    checks: 0,
    history: [EMPTY],
    step: 0,
    mark: null,
    startedAt: 0,
    endedAt: null,
  };
}

export function positionOf(game: Game): Position {
  return game.phase === 'shown' ? game.solution : itemAt(game.history, game.step);
}

export function isRevealed(game: Game, cell: number): boolean {
  return game.phase !== 'ready' && game.revealOrder.indexOf(cell) < game.revealed;
}

export function categoryOf({ revealed, checks }: Game): number {
  return CELLS - revealed - checks;
}

export function timeTaken(game: Game, at: number): number {
  return game.phase === 'ready' ? 0 : (game.endedAt ?? at) - game.startedAt;
}

export function secondsTaken(game: Game, at: number): number {
  return Math.floor(timeTaken(game, at) / 1000);
}

function startingPosition(game: Game): Position {
  return game.solution.map((digit, cell) => (isRevealed(game, cell) ? digit : 0));
}

/** The solutions that agree with EASY's numbers. A linked table may have several. */
export function solutionsOf(game: Game): Position[] {
  const given = startingPosition(game);
  return solve(game.puzzle).filter((solution) =>
    given.every((digit, cell) => digit === 0 || digit === solution[cell]),
  );
}

/** The player's own right entries, by the nearest solution. */
export function rightEntries(game: Game): number {
  const position = positionOf(game);
  const counts = solutionsOf(game).map(
    (solution) => solution.filter((digit, cell) => digit === position[cell]).length,
  );
  return Math.max(...counts) - game.revealed;
}

export function isAllowed(game: Game, action: Action): boolean {
  if (action.type === 'reveal' || action.type === 'start') return game.phase === 'ready';
  if (game.phase !== 'playing') return false;
  switch (action.type) {
    case 'place':
      return !isRevealed(game, action.cell) && !positionOf(game).includes(action.digit);
    case 'delete':
      return !isRevealed(game, action.cell) && positionOf(game)[action.cell] !== 0;
    case 'check':
      return categoryOf(game) > 1;
    case 'back':
      return game.step > 0;
    case 'forward':
      return game.step < game.history.length - 1;
    default:
      return true;
  }
}

function moveTo(game: Game, position: Position, at: number): Game {
  if (isSameList(position, positionOf(game))) return game;
  const history = [...game.history.slice(0, game.step + 1), position].slice(-(STEPS_BACK + 1));
  const next = { ...game, history, step: history.length - 1 };
  return isSolution(game.puzzle, position) ? { ...next, phase: 'won', endedAt: at } : next;
}

/** An action that is not allowed leaves the game as it was. */
export function step(game: Game, action: Action, at: number): Game {
  if (!isAllowed(game, action)) return game;
  switch (action.type) {
    case 'reveal':
      return { ...game, revealed: clamp(action.count, 0, MOST_REVEALED) };
    case 'start': {
      const started: Game = { ...game, phase: 'playing', startedAt: at };
      return { ...started, history: [startingPosition(started)] };
    }
    case 'place':
      return moveTo(game, positionOf(game).with(action.cell, action.digit), at);
    case 'delete':
      return moveTo(game, positionOf(game).with(action.cell, 0), at);
    case 'check':
      return { ...game, checks: game.checks + 1 };
    case 'mark':
      return { ...game, mark: positionOf(game) };
    case 'orig':
      return moveTo(game, game.mark ?? startingPosition(game), at);
    case 'back':
      return { ...game, step: game.step - 1 };
    case 'forward':
      return { ...game, step: game.step + 1 };
    case 'show':
      return { ...game, phase: 'shown', endedAt: at };
  }
}

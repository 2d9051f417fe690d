import { itemAt, range } from '../../common/lists';
import { chainTo, firstWithNews, follow, refuter, shortestTrial } from './chains';
import {
  fillingsLeft,
  findingIn,
  firstNotes,
  inferencesAt,
  setsOf,
  type Finding,
  type Narrowing,
  type Refutation,
} from './deductions';
import { positionOf, solutionsOf, type Game } from './game';
import { CELLS, LINES, verdictOf, type Position, type Puzzle } from './puzzle';

export type Move = { cell: number; digit: number } & (
  | { kind: 'place'; isForced: boolean }
  /** Where a table has several solutions, each of two numbers may be right, but not both. */
  | { kind: 'remove'; isWrong: boolean }
);

/** How it shows that one of the player's numbers is wrong. */
type Symptom =
  { kind: 'wrongSum' | 'unreachable'; line: number } | ({ kind: 'mistake' } & Refutation);

export type Clue = Narrowing | Finding | Symptom | { kind: 'choice' };

/** The reasoning that leads to one move. */
interface Lesson {
  clues: readonly Clue[];
  move: Move;
  /** It holds for the solutions that the player's numbers leave open, and there are others. */
  isConditional: boolean;
}

function differences(position: Position, solution: Position): number[] {
  return range(CELLS).filter((cell) => position[cell] !== 0 && position[cell] !== solution[cell]);
}

function symptom(puzzle: Puzzle, position: Position): Symptom {
  const wrong = LINES.findIndex((_, line) => verdictOf(puzzle, position, line) === false);
  if (wrong >= 0) return { kind: 'wrongSum', line: wrong };
  const notes = firstNotes(position);
  const refutation = refuter(puzzle, position, notes, true)(notes);
  if (!refutation) throw new Error('A table with no solution has no dead end.');
  const { facts, end } = refutation;
  return facts.length === 0 && end.kind === 'deadEnd'
    ? { kind: 'unreachable', line: end.line }
    : { kind: 'mistake', facts, end };
}

function correction(puzzle: Puzzle, position: Position, solutions: readonly Position[]): Lesson {
  const clue = symptom(puzzle, position);
  const faults = solutions
    .map((solution) => differences(position, solution))
    .reduce((fewest, each) => (each.length < fewest.length ? each : fewest));
  const onLine = faults.find(
    (each) => clue.kind !== 'mistake' && itemAt(LINES, clue.line).includes(each),
  );
  const cell = onLine ?? itemAt(faults, 0);
  const digit = itemAt(position, cell);
  const isWrong = solutions.every((solution) => solution[cell] !== digit);
  return { clues: [clue], move: { kind: 'remove', cell, digit, isWrong }, isConditional: false };
}

/** The facts that lead to a finding. There is none if the solutions agree on no gap. */
function explore(
  puzzle: Puzzle,
  position: Position,
  open: readonly Position[],
): { facts: Narrowing[]; finding: Finding | null } {
  const isAgreed = (cell: number): boolean => new Set(open.map((each) => each[cell])).size === 1;
  if (!position.some((digit, cell) => digit === 0 && isAgreed(cell)))
    return { facts: [], finding: null };
  const start = firstNotes(position);
  const chain = chainTo(
    (notes) => findingIn(puzzle, position, notes) !== null,
    start,
    (notes) =>
      firstWithNews(notes, inferencesAt(puzzle, position, notes)) ??
      shortestTrial(puzzle, position, notes, open),
  );
  const { facts, notes } = follow(start, chain ?? []);
  return { facts, finding: findingIn(puzzle, position, notes) };
}

/** A sum with several gaps is easier to work out once its three numbers are known. */
function opening(puzzle: Puzzle, position: Position, finding: Finding): Narrowing[] {
  if (finding.kind !== 'sum') return [];
  const { line } = finding;
  const sets = setsOf(fillingsLeft(puzzle, line, firstNotes(position)));
  const isEmpty = itemAt(LINES, line).every((cell) => position[cell] === 0);
  return isEmpty && sets.length === 1 ? [{ kind: 'sets', line, sets }] : [];
}

/** The game must be in play. Mistakes come first, so that no deduction rests on one. */
export function lessonFor(game: Game): Lesson {
  const { puzzle } = game;
  const position = positionOf(game);
  const solutions = solutionsOf(game);
  const open = solutions.filter((solution) => differences(position, solution).length === 0);
  if (open.length === 0) return correction(puzzle, position, solutions);
  const isConditional = open.length < solutions.length;
  const { facts, finding } = explore(puzzle, position, open);
  const cell = finding?.cell ?? position.indexOf(0);
  const digit = itemAt(itemAt(open, 0), cell);
  return {
    clues: finding
      ? [...(facts.length > 0 ? facts : opening(puzzle, position, finding)), finding]
      : [{ kind: 'choice' }],
    move: { kind: 'place', cell, digit, isForced: finding !== null },
    isConditional,
  };
}

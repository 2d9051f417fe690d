import { itemAt, range } from '../../common/lists';
import {
  fillingsLeft,
  findingIn,
  firstNotes,
  isNews,
  inferencesAt,
  narrowed,
  setsOf,
  type Finding,
  type Inference,
  type Narrowing,
  type Notes,
} from './deductions';
import { positionOf, solutionsOf, type Game } from './game';
import { CELLS, digitsOn, evaluate, LINES, signsOf, type Position, type Puzzle } from './puzzle';

export type Move = { cell: number; digit: number } & (
  | { kind: 'place'; isForced: boolean }
  /** Where a table has several solutions, each of two numbers may be right, but not both. */
  | { kind: 'remove'; isWrong: boolean }
);

export type Clue =
  | Narrowing
  | Finding
  | { kind: 'wrongSum' | 'deadEnd'; line: number }
  | { kind: 'mistake' | 'choice' };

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

function symptom(puzzle: Puzzle, position: Position): Clue {
  const wrong = LINES.findIndex((cells, line) => {
    const digits = digitsOn(position, cells);
    return (
      !digits.includes(0) && evaluate(digits, ...signsOf(puzzle, line)) !== puzzle.results[line]
    );
  });
  if (wrong >= 0) return { kind: 'wrongSum', line: wrong };
  const notes = firstNotes(position);
  const dead = LINES.findIndex((_, line) => fillingsLeft(puzzle, line, notes).length === 0);
  return dead >= 0 ? { kind: 'deadEnd', line: dead } : { kind: 'mistake' };
}

function correction(puzzle: Puzzle, position: Position, solutions: readonly Position[]): Lesson {
  const clue = symptom(puzzle, position);
  const faults = solutions
    .map((solution) => differences(position, solution))
    .reduce((fewest, each) => (each.length < fewest.length ? each : fewest));
  const onLine = faults.find((each) => 'line' in clue && itemAt(LINES, clue.line).includes(each));
  const cell = onLine ?? itemAt(faults, 0);
  const digit = itemAt(position, cell);
  const isWrong = solutions.every((solution) => solution[cell] !== digit);
  return { clues: [clue], move: { kind: 'remove', cell, digit, isWrong }, isConditional: false };
}

/** When no sum shows more, a person tries a number in the gap with the fewest left. */
function trials(notes: Notes, solutions: readonly Position[]): Inference[] {
  return range(CELLS)
    .sort((a, b) => itemAt(notes, a).length - itemAt(notes, b).length)
    .flatMap((cell) =>
      itemAt(notes, cell)
        .filter((digit) => solutions.every((solution) => solution[cell] !== digit))
        .map((digit): Inference => () => ({ kind: 'trial', cell, digit })),
    );
}

/** Looks that end in a finding. Null if the solutions agree on no gap. */
function explore(
  puzzle: Puzzle,
  position: Position,
  open: readonly Position[],
): Inference[] | null {
  const taken: Inference[] = [];
  let notes = firstNotes(position);
  while (!findingIn(puzzle, position, notes)) {
    const known = notes;
    const inference = [...inferencesAt(puzzle, position, known), ...trials(known, open)].find(
      (each) => {
        const fact = each(known);
        return fact !== null && isNews(known, fact);
      },
    );
    const fact = inference?.(known);
    if (!inference || !fact) return null;
    taken.push(inference);
    notes = narrowed(known, fact);
  }
  return taken;
}

function follow(
  puzzle: Puzzle,
  position: Position,
  inferences: readonly Inference[],
): { facts: Narrowing[]; finding: Finding | null } {
  const facts: Narrowing[] = [];
  let notes = firstNotes(position);
  for (const inference of inferences) {
    const fact = inference(notes);
    if (!fact || !isNews(notes, fact)) continue;
    facts.push(fact);
    notes = narrowed(notes, fact);
  }
  return { facts, finding: findingIn(puzzle, position, notes) };
}

/** Only the inferences that the finding depends on. The late ones are the hard ones, so they go first. */
function withoutDetours(puzzle: Puzzle, position: Position, inferences: Inference[]): Inference[] {
  return inferences.reduceRight((kept, inference) => {
    const fewer = kept.filter((each) => each !== inference);
    return follow(puzzle, position, fewer).finding ? fewer : kept;
  }, inferences);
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
  const inferences = withoutDetours(puzzle, position, explore(puzzle, position, open) ?? []);
  const { facts, finding } = follow(puzzle, position, inferences);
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

import { itemAt, range, sum } from '../../common/lists';
import {
  deadEndIn,
  forcings,
  inferencesAt,
  isNews,
  narrowed,
  type Inference,
  type Narrowing,
  type Notes,
  type Refutation,
} from './deductions';
import { CELLS, type Position, type Puzzle } from './puzzle';

/** How many numbers are tried, to find the one whose dead end is nearest. */
const TRIALS_COMPARED = 8;

/** What some inferences tell, in turn, and the notes that they leave. */
export function follow(
  start: Notes,
  inferences: readonly Inference[],
): { facts: Narrowing[]; notes: Notes } {
  const facts: Narrowing[] = [];
  let notes = start;
  for (const inference of inferences) {
    const fact = inference(notes);
    if (!fact || !isNews(notes, fact)) continue;
    facts.push(fact);
    notes = narrowed(notes, fact);
  }
  return { facts, notes };
}

export function firstWithNews(
  notes: Notes,
  inferences: readonly Inference[],
): Inference | undefined {
  return inferences.find((each) => follow(notes, [each]).facts.length > 0);
}

/** Takes the `next` inference until the goal is met, and keeps only those that it depends on. */
export function chainTo(
  isGoal: (notes: Notes) => boolean,
  start: Notes,
  next: (notes: Notes) => Inference | undefined,
): Inference[] | null {
  const taken: Inference[] = [];
  for (let notes = start; !isGoal(notes);) {
    const inference = next(notes);
    if (!inference) return null;
    taken.push(inference);
    notes = follow(notes, [inference]).notes;
  }
  // The late ones are the hard ones, so they go first.
  return taken.reduceRight((kept, inference) => {
    const fewer = kept.filter((each) => each !== inference);
    return isGoal(follow(start, fewer).notes) ? fewer : kept;
  }, taken);
}

/**
 * The way from notes that no solution fits to a contradiction. It can be gone over again from other
 * notes, and gives null if it does not hold there. Only a `deep` one tries numbers on the way.
 */
export function refuter(
  puzzle: Puzzle,
  position: Position,
  start: Notes,
  isDeep: boolean,
): (notes: Notes) => Refutation | null {
  const forced = forcings(puzzle);
  const chain = chainTo(
    (notes) => deadEndIn(puzzle, notes) !== null,
    start,
    (notes) =>
      firstWithNews(notes, forced) ??
      firstWithNews(notes, inferencesAt(puzzle, position, notes)) ??
      (isDeep ? shortestTrial(puzzle, position, notes, []) : undefined),
  );
  return (from) => {
    const { facts, notes } = follow(from, chain ?? []);
    const end = deadEndIn(puzzle, notes);
    return end && { facts, end };
  };
}

function lengthOf(fact: Narrowing): number {
  return fact.kind === 'trial' ? 3 + sum(fact.facts.map(lengthOf)) : 1;
}

/** When no sum shows more, a person tries a number in a gap that has few left. */
export function shortestTrial(
  puzzle: Puzzle,
  position: Position,
  notes: Notes,
  solutions: readonly Position[],
): Inference | undefined {
  const choices = (cell: number): number => itemAt(notes, cell).length;
  const wrong = range(CELLS)
    .filter((cell) => choices(cell) > 1)
    .sort((a, b) => choices(a) - choices(b))
    .flatMap((cell) =>
      itemAt(notes, cell)
        .filter((digit) => solutions.every((solution) => solution[cell] !== digit))
        .map((digit) => ({ cell, digit })),
    );
  const trial = (tried: { cell: number; digit: number }, isDeep: boolean): Inference => {
    const supposing = (known: Notes): Notes =>
      narrowed(known, { kind: 'forced', line: null, ...tried });
    const refute = refuter(puzzle, position, supposing(notes), isDeep);
    return (known) => {
      const refutation = refute(supposing(known));
      return refutation && { kind: 'trial', ...tried, ...refutation };
    };
  };
  const [shortest] = wrong
    .slice(0, TRIALS_COMPARED)
    .flatMap((tried) => {
      const inference = trial(tried, false);
      const fact = inference(notes);
      // Every other wrong number in the gap may need a trial too.
      return fact ? [{ inference, cost: lengthOf(fact) * (choices(tried.cell) - 1) }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
  return shortest?.inference ?? (wrong[0] && trial(wrong[0], true));
}

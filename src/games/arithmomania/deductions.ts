import { itemAt, range } from '../../common/lists';
import { CELLS, DIGITS, LINES, type Position, type Puzzle, type Triple } from './puzzle';
import { fillingsOf } from './solver';

/** More would not be remembered, or fit the status line. */
const MOST_SETS = 2;

/** The numbers that each cell may still hold, as a player would pencil them in. */
export type Notes = readonly (readonly number[])[];

/** A fact that shortens the notes. */
export type Narrowing =
  | { kind: 'sets'; line: number; sets: readonly (readonly number[])[] }
  | { kind: 'needs'; line: number; digits: readonly number[] }
  | { kind: 'options'; line: number; cell: number; digits: readonly number[] }
  /** Only on the way to a dead end. With no line, the number has no other gap. */
  | { kind: 'forced'; line: number | null; cell: number; digit: number }
  | ({ kind: 'trial'; cell: number; digit: number } & Refutation);

export type DeadEnd = { kind: 'deadEnd'; line: number } | { kind: 'noGap'; digit: number };

/** Facts that follow one from another, and the contradiction that they come to. */
export interface Refutation {
  facts: readonly Narrowing[];
  end: DeadEnd;
}

/** A reason why one gap can hold only one number. */
export type Finding = { cell: number; digit: number } & (
  { kind: 'sum'; line: number } | { kind: 'onlyNumber' | 'onlyGap' }
);

/** A place to look. What it shows depends on the notes so far. */
export type Inference = (notes: Notes) => Narrowing | null;

export function firstNotes(position: Position): Notes {
  const unused = DIGITS.filter((digit) => !position.includes(digit));
  return position.map((digit) => (digit === 0 ? unused : [digit]));
}

export function fillingsLeft(puzzle: Puzzle, line: number, notes: Notes): Triple[] {
  const allowed = itemAt(LINES, line).map((cell) => itemAt(notes, cell));
  return fillingsOf(puzzle, line).filter((triple) =>
    triple.every((digit, place) => itemAt(allowed, place).includes(digit)),
  );
}

/** The different choices of three numbers, whatever their order. */
export function setsOf(fillings: readonly Triple[]): number[][] {
  const sets = fillings.map((triple) => triple.toSorted((a, b) => b - a));
  return [...new Map(sets.map((set) => [set.join(), set])).values()];
}

function digitsAt(fillings: readonly Triple[], place: number): number[] {
  return DIGITS.filter((digit) => fillings.some((triple) => triple[place] === digit));
}

function allows(fact: Narrowing, cell: number, digit: number): boolean {
  if (fact.kind === 'trial') return cell !== fact.cell || digit !== fact.digit;
  if (fact.kind === 'forced') return (cell === fact.cell) === (digit === fact.digit);
  if (fact.kind === 'options') return cell !== fact.cell || fact.digits.includes(digit);
  const isOnLine = itemAt(LINES, fact.line).includes(cell);
  if (fact.kind === 'needs') return isOnLine || !fact.digits.includes(digit);
  return fact.sets.some((set) => set.includes(digit) === isOnLine);
}

export function narrowed(notes: Notes, fact: Narrowing): Notes {
  return notes.map((digits, cell) => digits.filter((digit) => allows(fact, cell, digit)));
}

export function isNews(notes: Notes, fact: Narrowing): boolean {
  return notes.some((digits, cell) => digits.some((digit) => !allows(fact, cell, digit)));
}

/** A person starts with the sums that can be made in the fewest ways. */
function easiestLines(puzzle: Puzzle, position: Position, notes: Notes): number[] {
  return LINES.map((cells, line) => ({
    line,
    ways: setsOf(fillingsLeft(puzzle, line, notes)).length,
    gaps: cells.filter((cell) => position[cell] === 0).length,
  }))
    .filter(({ gaps }) => gaps > 0)
    .sort((a, b) => a.ways - b.ways || a.gaps - b.gaps)
    .map(({ line }) => line);
}

function inferencesAlong(puzzle: Puzzle, position: Position, line: number): Inference[] {
  const sets: Inference = (notes) => {
    const found = setsOf(fillingsLeft(puzzle, line, notes));
    return found.length <= MOST_SETS ? { kind: 'sets', line, sets: found } : null;
  };
  const needs: Inference = (notes) => {
    const fillings = fillingsLeft(puzzle, line, notes);
    const digits = DIGITS.filter(
      (digit) => !position.includes(digit) && fillings.every((triple) => triple.includes(digit)),
    );
    return { kind: 'needs', line, digits };
  };
  const options = itemAt(LINES, line).map((cell, place): Inference => (notes) => {
    const digits = digitsAt(fillingsLeft(puzzle, line, notes), place);
    // A single number is a finding, which is not told until it is asked for.
    return digits.length > 1 ? { kind: 'options', line, cell, digits } : null;
  });
  return [sets, needs, ...options];
}

/** Everything that one sum can show, the easiest first. */
export function inferencesAt(puzzle: Puzzle, position: Position, notes: Notes): Inference[] {
  return easiestLines(puzzle, position, notes).flatMap((line) =>
    inferencesAlong(puzzle, position, line),
  );
}

function homesOf(notes: Notes, digit: number): number[] {
  return range(CELLS).filter((cell) => itemAt(notes, cell).includes(digit));
}

/** Every way in which a gap can be left with one number. */
export function forcings(puzzle: Puzzle): Inference[] {
  const bySum = LINES.flatMap((cells, line) =>
    cells.map((cell, place): Inference => (notes) => {
      const [digit, other] = digitsAt(fillingsLeft(puzzle, line, notes), place);
      return digit && !other ? { kind: 'forced', line, cell, digit } : null;
    }),
  );
  const byNumber = DIGITS.map((digit): Inference => (notes) => {
    const homes = homesOf(notes, digit);
    return homes.length === 1
      ? { kind: 'forced', line: null, cell: itemAt(homes, 0), digit }
      : null;
  });
  return [...bySum, ...byNumber];
}

export function deadEndIn(puzzle: Puzzle, notes: Notes): DeadEnd | null {
  const line = LINES.findIndex((_, each) => fillingsLeft(puzzle, each, notes).length === 0);
  if (line >= 0) return { kind: 'deadEnd', line };
  const digit = DIGITS.find((each) => homesOf(notes, each).length === 0);
  return digit ? { kind: 'noGap', digit } : null;
}

export function findingIn(puzzle: Puzzle, position: Position, notes: Notes): Finding | null {
  for (const line of easiestLines(puzzle, position, notes)) {
    const fillings = fillingsLeft(puzzle, line, notes);
    for (const [place, cell] of itemAt(LINES, line).entries()) {
      const digits = digitsAt(fillings, place);
      if (position[cell] !== 0 || digits.length !== 1) continue;
      const found = { cell, digit: itemAt(digits, 0) };
      return itemAt(notes, cell).length === 1
        ? { kind: 'onlyNumber', ...found }
        : { kind: 'sum', line, ...found };
    }
  }
  for (const digit of DIGITS.filter((each) => !position.includes(each))) {
    const homes = homesOf(notes, digit);
    if (homes.length === 1) return { kind: 'onlyGap', cell: itemAt(homes, 0), digit };
  }
  return null;
}

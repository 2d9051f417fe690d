import { shuffled, type Random } from '../../common/random';
import type { Question } from '../../questions/question';
import { CELLS, cellsNeeded, type Owners } from './board';

export const GOLD_RUN_SECONDS = 60;
/** No more fit on the smallest hexagon. */
const MOST_INITIALS = 3;

/** The runner goes side to side, as blue does. Gold cells count as blue, and blocked ones as white. */
export interface GoldRun {
  board: readonly Question[];
  owners: Owners;
  /** The cell whose clue is showing. */
  cell: number | null;
  /** The cell last answered or passed. */
  last: number | null;
  /** What was typed for it. */
  typed: string;
  startedAt: number | null;
  endedAt: number | null;
}

export function initialsOf({ answer }: Question): string {
  return answer
    .split(' ')
    .map((word) => word.charAt(0).toUpperCase())
    .join('');
}

export function newGoldRun(phrases: readonly Question[], random: Random): GoldRun {
  const fitting = phrases.filter((phrase) => initialsOf(phrase).length <= MOST_INITIALS);
  const board = shuffled(fitting, random).slice(0, CELLS.length);
  return {
    board,
    owners: CELLS.map(() => null),
    cell: null,
    last: null,
    typed: '',
    startedAt: null,
    endedAt: null,
  };
}

export function isRunWon({ owners }: GoldRun): boolean {
  return cellsNeeded(owners, 'blue') === 0;
}

export function runDeadline({ startedAt, endedAt }: GoldRun): number | null {
  return startedAt === null || endedAt !== null ? null : startedAt + GOLD_RUN_SECONDS * 1000;
}

/** The first pick starts the clock. */
export function pickClue(run: GoldRun, cell: number, at: number): GoldRun {
  const isFree = run.endedAt === null && run.cell === null && run.owners[cell] === null;
  return isFree ? { ...run, cell, startedAt: run.startedAt ?? at } : run;
}

function isDecided(owners: Owners): boolean {
  return [0, Infinity].includes(cellsNeeded(owners, 'blue'));
}

function isOutOfTime({ startedAt, endedAt }: GoldRun): boolean {
  return startedAt !== null && endedAt !== null && endedAt - startedAt >= GOLD_RUN_SECONDS * 1000;
}

/** A run that had ended goes on with the time that it had left. */
function resumed(run: GoldRun, at: number): GoldRun {
  const { startedAt, endedAt } = run;
  if (startedAt === null || endedAt === null) return run;
  return { ...run, startedAt: startedAt + at - endedAt, endedAt: null };
}

/** A right answer turns the cell gold, and a wrong one or a pass blocks it. */
export function settleClue(run: GoldRun, isRight: boolean, typed: string, at: number): GoldRun {
  if (run.cell === null) return run;
  const owners = run.owners.with(run.cell, isRight ? 'blue' : 'white');
  return {
    ...run,
    owners,
    cell: null,
    last: run.cell,
    typed,
    endedAt: isDecided(owners) ? at : null,
  };
}

export function endRun(run: GoldRun, typed: string, at: number): GoldRun {
  const last = run.cell === null ? {} : { last: run.cell, typed };
  return { ...run, ...last, cell: null, endedAt: at };
}

/** Reverses the verdict on the last clue, even with the next one showing or the time up. */
export function overruleClue(run: GoldRun, at: number): GoldRun {
  if (run.last === null) return run;
  const owners = run.owners.with(run.last, run.owners[run.last] === 'blue' ? 'white' : 'blue');
  if (isOutOfTime(run)) return { ...run, owners };
  return isDecided(owners)
    ? { ...run, owners, cell: null, endedAt: run.endedAt ?? at }
    : { ...resumed(run, at), owners };
}

/** Reopens the last clue for a quizmaster who judged it amiss, while there is time to answer it. */
export function reopenClue(run: GoldRun, at: number): GoldRun {
  if (run.cell !== null || run.last === null || isOutOfTime(run)) return run;
  return {
    ...resumed(run, at),
    owners: run.owners.with(run.last, null),
    cell: run.last,
    last: null,
  };
}

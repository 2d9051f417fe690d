import { pick, type Random } from '../../common/random';
import { CELLS, cellsNeeded, freeCells, type Owners, type Side } from './board';
import { opponentOf } from './game';

export const STRENGTHS = ['easy', 'fair', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** The share of answers that it knows, and how long it thinks once it has read the question. */
const ABILITIES: Readonly<Record<Strength, { percentKnown: number; thinkingMs: number }>> = {
  easy: { percentKnown: 35, thinkingMs: 5000 },
  fair: { percentKnown: 60, thinkingMs: 3000 },
  hard: { percentKnown: 85, thinkingMs: 1500 },
};

const READING_MS_A_CHARACTER = 30;
const HESITATION_MS = 3000;
const PERCENT_OF_RASH_BUZZES = 10;

/**
 * Whoever picked the cell is ready for its question. Without such an edge the order of picking
 * could not change who wins, since a full board has the same winner however it was filled.
 */
const PICKERS_HEAD_START_MS = 1200;

export interface ComputerPlan {
  knows: boolean;
  /** From the question's appearing. Null if it keeps quiet. */
  buzzAfter: number | null;
}

export function planFor(
  strength: Strength,
  questionLength: number,
  isPicker: boolean,
  random: Random,
): ComputerPlan {
  const { percentKnown, thinkingMs } = ABILITIES[strength];
  const knows = random(100) < percentKnown;
  const isRash = random(100) < PERCENT_OF_RASH_BUZZES;
  const delay =
    questionLength * READING_MS_A_CHARACTER +
    thinkingMs +
    random(HESITATION_MS) -
    (isPicker ? PICKERS_HEAD_START_MS : 0);
  return { knows, buzzAfter: knows ? delay : isRash ? delay + HESITATION_MS : null };
}

/** The free cell that does most to shorten its own way and lengthen the other side's. */
export function chooseCell(owners: Owners, side: Side, random: Random): number {
  const lead = (after: Owners): number =>
    Math.min(CELLS.length, cellsNeeded(after, opponentOf(side))) -
    Math.min(CELLS.length, cellsNeeded(after, side));
  const rated = freeCells(owners).map((cell) => ({
    cell,
    stake: lead(owners.with(cell, side)) - lead(owners.with(cell, opponentOf(side))),
  }));
  const highest = Math.max(...rated.map(({ stake }) => stake));
  return pick(
    rated.filter(({ stake }) => stake === highest),
    random,
  ).cell;
}

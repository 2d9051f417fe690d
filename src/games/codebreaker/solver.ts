import { remembering } from '../../common/equal';
import { itemAt, range } from '../../common/lists';
import {
  CODE_LENGTH,
  feedbackFor,
  LINES,
  type Code,
  type Feedback,
  type Game,
  type Level,
} from './game';

export interface ReviewedLine extends Clue {
  /** How many codes were still possible after it. */
  left: number;
  /** The earlier lines, counted from 1, whose feedback had already ruled this guess out. */
  contradicts: readonly number[];
}

export interface Review {
  /** How many codes were possible before the first line. */
  codes: number;
  player: readonly ReviewedLine[];
  solver: readonly ReviewedLine[];
}

function rulesOut(clue: Clue, code: Code): boolean {
  const { rightColumn, wrongColumn } = feedbackFor(code, clue.guess);
  return rightColumn !== clue.rightColumn || wrongColumn !== clue.wrongColumn;
}

function reviewLines({ level, code }: Game, guesses: readonly Code[]): ReviewedLine[] {
  const clues = cluesFrom(code, guesses);
  return clues.map((clue, line) => ({
    ...clue,
    left: countPossible(level, clues.slice(0, line + 1)),
    contradicts: clues
      .slice(0, line)
      .flatMap((earlier, index) => (rulesOut(earlier, clue.guess) ? [index + 1] : [])),
  }));
}

/** A screen asks again at every repaint, and solving is the costly part. */
export const reviewOf = remembering((game: Game): Review => ({
  codes: countPossible(game.level, []),
  player: reviewLines(game, game.guesses),
  solver: reviewLines(game, solve(game.level, game.code)),
}));

/** All that a player learns from one line. The solver never sees the code itself. */
export interface Clue extends Feedback {
  guess: Code;
}

interface Advice {
  guess: Code;
  /** How many codes fit the clues, before this guess. */
  possible: number;
}

/** A code as two sets of bits, so that comparing two codes is counting the bits they share. */
interface Packed {
  code: Code;
  /** A bit for each pair of column and digit. */
  places: number;
  /** A bit for each digit's first, second, third and fourth appearance. */
  tallies: number;
}

const REPLIES = (CODE_LENGTH + 1) ** 2;
const codesByLevel = new Map<Level, readonly Packed[]>();

const NO_DIGITS: Packed = { code: [], places: 0, tallies: 0 };

function withDigit({ code, places, tallies }: Packed, digit: number): Packed {
  const first = 1 << ((digit - 1) * CODE_LENGTH);
  let appearance = first;
  while (tallies & appearance) appearance <<= 1;
  return {
    code: [...code, digit],
    places: places | (first << code.length),
    tallies: tallies | appearance,
  };
}

/** Lowest first. */
function allCodes(level: Level): readonly Packed[] {
  const known = codesByLevel.get(level);
  if (known) return known;
  const digits = range(level, 1);
  let codes = [NO_DIGITS];
  for (let column = 0; column < CODE_LENGTH; column++)
    codes = codes.flatMap((start) => digits.map((digit) => withDigit(start, digit)));
  codesByLevel.set(level, codes);
  return codes;
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function replyNumber(rightColumn: number, matches: number): number {
  return rightColumn * (CODE_LENGTH + 1) + matches;
}

function replyTo(guess: Packed, code: Packed): number {
  return replyNumber(bitCount(guess.places & code.places), bitCount(guess.tallies & code.tallies));
}

function fitting(level: Level, clues: readonly Clue[]): readonly Packed[] {
  return clues.reduce((codes, { guess, rightColumn, wrongColumn }) => {
    const packed = guess.reduce(withDigit, NO_DIGITS);
    const reply = replyNumber(rightColumn, rightColumn + wrongColumn);
    return codes.filter((code) => replyTo(packed, code) === reply);
  }, allCodes(level));
}

/** Untried digits are interchangeable, so a guess need only bring them in from the lowest up. */
function isLowestOfItsKind(guess: Code, untried: readonly number[]): boolean {
  let brought = 0;
  for (const digit of guess) {
    const rank = untried.indexOf(digit);
    if (rank > brought) return false;
    if (rank === brought) brought++;
  }
  return true;
}

const groupSizes = new Uint16Array(REPLIES);

/** The most codes that one reply could leave. Counting stops at `limit`. */
function worstGroup(guess: Packed, possible: readonly Packed[], limit: number): number {
  groupSizes.fill(0);
  let worst = 0;
  for (const code of possible) {
    const reply = replyTo(guess, code);
    const size = (groupSizes[reply] ?? 0) + 1;
    groupSizes[reply] = size;
    if (size > worst) worst = size;
    if (worst >= limit) break;
  }
  return worst;
}

export function cluesFrom(code: Code, guesses: readonly Code[]): Clue[] {
  return guesses.map((guess) => ({ guess, ...feedbackFor(code, guess) }));
}

function countPossible(level: Level, clues: readonly Clue[]): number {
  return fitting(level, clues).length;
}

/** Knuth's method: the smallest worst group; ties go to a possible code, then to the lowest. */
export function advise(level: Level, clues: readonly Clue[]): Advice {
  const possible = fitting(level, clues);
  const untried = range(level, 1).filter((digit) =>
    clues.every(({ guess }) => !guess.includes(digit)),
  );
  // What the last line reveals comes too late, so it must be able to win.
  const candidates = clues.length >= LINES - 1 ? possible : possible.concat(allCodes(level));
  let best = itemAt(possible, 0);
  let smallest = possible.length + 1;
  for (const guess of candidates) {
    if (smallest === 1) break;
    if (!isLowestOfItsKind(guess.code, untried)) continue;
    const worst = worstGroup(guess, possible, smallest);
    if (worst < smallest) [best, smallest] = [guess, worst];
  }
  return { guess: best.code, possible: possible.length };
}

/** The solver's own game against a code, from the first line to the win. */
export function solve(level: Level, code: Code): Code[] {
  const guesses: Code[] = [];
  for (;;) {
    const { guess } = advise(level, cluesFrom(code, guesses));
    guesses.push(guess);
    if (feedbackFor(code, guess).rightColumn === CODE_LENGTH) return guesses;
  }
}

import { range } from '../../common/lists';
import type { Random } from '../../common/random';

export const CODE_LENGTH = 4;
export const LINES = 6;
export const LONGEST_NOTE = 32;

/** A level is named by its top digit. */
export const LEVELS = [4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

export type Code = readonly number[];

export interface Feedback {
  rightColumn: number;
  wrongColumn: number;
}

export interface Game {
  level: Level;
  code: Code;
  guesses: readonly Code[];
  /** One scratchpad a line. */
  notes: readonly string[];
  startedAt: number;
  endedAt: number | null;
}

export function newGame(level: Level, random: Random, at: number): Game {
  return {
    level,
    code: range(CODE_LENGTH).map(() => 1 + random(level)),
    guesses: [],
    notes: range(LINES).map(() => ''),
    startedAt: at,
    endedAt: null,
  };
}

export function isDigitOf(level: Level, digit: number): boolean {
  return digit >= 1 && digit <= level;
}

export function feedbackFor(code: Code, guess: Code): Feedback {
  const unmatched = [...code];
  let rightColumn = 0;
  guess.forEach((digit, column) => {
    if (digit === code[column]) rightColumn++;
    const match = unmatched.indexOf(digit);
    if (match >= 0) unmatched[match] = 0;
  });
  const matches = unmatched.filter((digit) => digit === 0).length;
  return { rightColumn, wrongColumn: matches - rightColumn };
}

export function isOver(game: Game): boolean {
  return game.endedAt !== null;
}

export function isWon({ code, guesses }: Game): boolean {
  return guesses.some((guess) => feedbackFor(code, guess).rightColumn === CODE_LENGTH);
}

/** A line that the rules do not allow leaves the game as it was. */
export function enterLine(game: Game, guess: Code, at: number): Game {
  const isValid = guess.length === CODE_LENGTH && guess.every((d) => isDigitOf(game.level, d));
  if (isOver(game) || !isValid) return game;
  const next = { ...game, guesses: [...game.guesses, guess] };
  return isWon(next) || next.guesses.length === LINES ? { ...next, endedAt: at } : next;
}

export function giveUp(game: Game, at: number): Game {
  return isOver(game) ? game : { ...game, endedAt: at };
}

export function writeNote(game: Game, line: number, note: string): Game {
  return { ...game, notes: game.notes.with(line, note.slice(0, LONGEST_NOTE)) };
}

export function timeTaken(game: Game, at: number): number {
  return (game.endedAt ?? at) - game.startedAt;
}

/** The time bonus is always less than one line's worth, so thinking beats hurrying. */
export function scorePartsOf(
  lines: number,
  milliseconds: number,
): { forLines: number; forTime: number } {
  return {
    forLines: 15 * (LINES + 1 - lines),
    forTime: Math.max(0, 14 - Math.floor(milliseconds / 15_000)),
  };
}

export function scoreFor(level: Level, lines: number, milliseconds: number): number {
  const { forLines, forTime } = scorePartsOf(lines, milliseconds);
  return level * (forLines + forTime);
}

/** Null while there is nothing to record: the game goes on, or was left before its first line. */
export function finalScore(game: Game): number | null {
  if (game.endedAt === null || game.guesses.length === 0) return null;
  return isWon(game) ? scoreFor(game.level, game.guesses.length, game.endedAt - game.startedAt) : 0;
}

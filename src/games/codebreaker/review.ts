import { remembering } from '../../common/remember';
import { feedbackFor, type Code, type Game } from './game';
import { cluesFrom, countPossible, solve, type Clue } from './solver';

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

import { clockText } from '../../common/text';
import { CODE_LENGTH, feedbackFor, isWon, LINES, timeTaken } from '../../games/codebreaker/game';
import type { State } from './state';
import { pegsText } from './words';

/** A finished daily game, to paste to a friend. It shows no digit of any line. */
export function resultText({ game, practice }: State, date: string, now: number): string {
  const lines = `${isWon(game) ? game.guesses.length : 'X'}/${LINES} lines`;
  return [
    `Code-Breaker daily ${date}`,
    `${lines} in ${clockText(timeTaken(game, now))}${practice ? ' (practice)' : ''}`,
    ...game.guesses.map((guess) =>
      pegsText(feedbackFor(game.code, guess)).padEnd(CODE_LENGTH, '·'),
    ),
  ].join('\n');
}

import { isOver } from '../../../games/codebreaker/game';
import type { State } from '../state';
import { hintText, outcomeText, promptText } from '../words';
import { reviewText } from './review';

export function statusOf(state: State): string {
  const { game, entry, pad, complaint, possible, dialog } = state;
  if (dialog?.kind === 'review') return reviewText(game);
  if (pad !== null || complaint) return promptText(state);
  if (possible !== null) return hintText(entry, possible, true);
  if (isOver(game)) return `${outcomeText(state)} Press = to play again, or R for a review.`;
  const typed = entry.filter(Boolean).join(' ');
  if (typed) return `Line ${game.guesses.length + 1}: ${typed}`;
  return game.guesses.length > 0
    ? `Line ${game.guesses.length}: ${outcomeText(state)}`
    : promptText(state);
}

import { itemAt } from '../../../common/lists';
import { isOver } from '../../../games/codebreaker/game';
import { advise, cluesFrom } from '../../../games/codebreaker/solver';
import type { Intent, State } from '../state';

const THINKING_MS = 1600;
const TYPING_MS = 400;
const CHECKING_MS = 800;

export function autoplay(state: State): { after: number; intent: Intent } | null {
  const { game, entry, dialog } = state;
  if (isOver(game)) return null;
  if (dialog) return { after: CHECKING_MS, intent: { type: 'close' } };
  const { guess } = advise(game.level, cluesFrom(game.code, game.guesses));
  const column = guess.findIndex((digit, index) => digit !== entry[index]);
  if (column < 0) return { after: CHECKING_MS, intent: { type: 'enter' } };
  if (column !== state.column) return { after: TYPING_MS, intent: { type: 'column', column } };
  return {
    after: column === 0 ? THINKING_MS : TYPING_MS,
    intent: { type: 'digit', digit: itemAt(guess, column) },
  };
}

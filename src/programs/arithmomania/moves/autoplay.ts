import { lessonFor } from '../../../games/arithmomania/lesson';
import type { Intent, State } from '../state';

const BUTTON_MS = 1500;
const READING_MS = 4000;
const PICK_MS = 1250;

/** It takes one hint, which shows the coaching and keeps the computer out of the hiscores. */
export function autoplay(state: State): { after: number; intent: Intent } | null {
  const { game, cursor, aimed, hint } = state;
  const press = (intent: Intent, after = BUTTON_MS): ReturnType<typeof autoplay> => ({
    after,
    intent,
  });
  if (state.dialog) return press({ type: 'dialog', dialog: null });
  if (!game) return press({ type: 'new' });
  if (game.phase === 'ready') return press({ type: 'act', action: { type: 'start' } });
  if (game.phase !== 'playing') return null;
  if (!state.practice) return press({ type: 'hint' });
  const { kind, cell, digit } = lessonFor(game).move;
  if (!aimed || cursor !== cell) return press({ type: 'cell', cell }, PICK_MS);
  return press(
    kind === 'place' ? { type: 'digit', digit, typed: false } : { type: 'delete' },
    hint ? READING_MS : PICK_MS,
  );
}

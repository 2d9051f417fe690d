import { capitalised } from '../../../common/text';
import { lastAttempt, questionOf, type Game } from '../../../games/blockbusters/game';
import { isRightAnswer } from '../../../questions/judge';
import { initialOf, LONGEST_ANSWER } from '../../../questions/question';
import type { Intent, Records, State } from '../state';

/** How long a key that was meant for the phase before may still be on its way. */
export const STRAY_KEY_MS = 800;

/** The last keys of someone who ran out of time neither answer for the other side nor pick. */
export function isStray({ type }: Intent, game: Game, now: number): boolean {
  const isJustLate = lastAttempt(game)?.outcome === 'late' && now - game.since < STRAY_KEY_MS;
  return isJustLate && ['type', 'answer', 'choose', 'confirm'].includes(type);
}

/**
 * A quick typist's first letter may be taken for a late buzz. If it was the cell's initial and
 * what follows at once is not, it was part of the answer after all.
 */
export function withHeldBack(
  { typed, heldBack }: State,
  game: Game,
  text: string,
  now: number,
): string {
  if (now - game.since >= 2 * STRAY_KEY_MS) return text;
  const initial = initialOf(questionOf(game));
  const belongs =
    typed === '' && heldBack.toUpperCase() === initial && !text.toUpperCase().startsWith(initial);
  return belongs && text.length === 1 ? heldBack + text : text;
}

/** Whether a held-back key was a buzz or a letter is a guess, which must never cost a cell. */
export function bestReading({ typed, heldBack }: State, game: Game, { rules }: Records): string {
  const readings = [typed, heldBack + typed.charAt(0).toLowerCase() + typed.slice(1)];
  const initial = initialOf(questionOf(game));
  if (heldBack.toUpperCase() === initial && typed.startsWith(initial))
    readings.push(typed.slice(1));
  const right = readings.find((each) => isRightAnswer(each, questionOf(game), rules.forgiveSlip));
  return capitalised(right ?? typed).slice(0, LONGEST_ANSWER);
}

/** The first letter becomes a capital by itself. */
export function asTyped(text: string): string {
  return capitalised(text.trimStart()).slice(0, LONGEST_ANSWER);
}

import { range } from '../../../common/lists';
import { capitalised, withoutOwnCapital } from '../../../common/text';
import { questionOf, type Game } from '../../../games/blockbusters/game';
import { initialOf, LONGEST_ANSWER } from '../../../questions/question';
import { MOST_DOUBTED, shownAnswer, type State } from '../state';

/** For this long after a buzz, a buzzer key is more likely a buzz than the answer's first letter. */
export const SETTLING_MS = 800;
/** And for this long it may still be one. */
export const LATE_BUZZ_MS = 2000;

/** What has been typed, once the answer's field holds `text`. */
export function asTyped({ typed }: State, text: string): string {
  return withoutOwnCapital(text, shownAnswer(typed), typed).slice(0, LONGEST_ANSWER);
}

/** A buzzer key soon after the buzz. It shows only where it could be part of the answer. */
export function withLateBuzz(
  state: State,
  game: Game,
  seat: 'own' | 'rival',
  character: string,
  now: number,
): State {
  const isInitial = character.toUpperCase() === initialOf(questionOf(game));
  const { typed, heldBack, doubted } = state;
  if (typed === '' && !((isInitial || seat === 'own') && now - game.since >= SETTLING_MS))
    return { ...state, heldBack: heldBack.includes(character) ? heldBack : heldBack + character };
  const isDoubted = typed === '' || seat === 'rival';
  return {
    ...state,
    typed: (typed + character).trimStart().slice(0, LONGEST_ANSWER),
    doubted: isDoubted ? (doubted + character).slice(-MOST_DOUBTED) : doubted,
  };
}

/** If a key that was held back is the cell's initial, and what follows is not, it began the answer. */
export function withHeldBack(
  { typed, heldBack }: State,
  game: Game,
  text: string,
  now: number,
): string {
  if (now - game.since >= LATE_BUZZ_MS) return text;
  const initial = initialOf(questionOf(game));
  const belongs =
    typed === '' && heldBack.toUpperCase().includes(initial) && text.toUpperCase() !== initial;
  return belongs && text.length === 1 ? initial + text : text;
}

/** Whether such a key was a buzz or a letter is a guess, which must never cost a cell. */
export function bestReading(state: State, game: Game, isRight: (typed: string) => boolean): string {
  const { typed, heldBack, doubted } = state;
  const initial = initialOf(questionOf(game));
  const readings = new Set([typed]);
  for (const first of heldBack)
    readings.add(first + typed.charAt(0).toLowerCase() + typed.slice(1));
  if (heldBack.toUpperCase().includes(initial) && typed.toUpperCase().startsWith(initial))
    readings.add(typed.slice(1));
  for (const character of doubted.toLowerCase())
    for (const reading of [...readings])
      for (const index of range(reading.length))
        if (reading.charAt(index).toLowerCase() === character)
          readings.add(reading.slice(0, index) + reading.slice(index + 1));
  const right = [...readings].find(isRight);
  return capitalised((right ?? typed).trimStart()).slice(0, LONGEST_ANSWER);
}

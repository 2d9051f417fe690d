import type { InputKind } from '../../../ui/input-kind';
import { clamp, itemAt } from '../../../common/lists';
import {
  CODE_LENGTH,
  isOver,
  isWon,
  scorePartsOf,
  type Game,
} from '../../../games/codebreaker/game';
import type { State } from '../state';
import { crackedText, promptText } from '../words';

/** How far each thing that moves has got, from 0 to 1. Both layouts are drawn for a moment. */
export interface Moment {
  /** A new game's lines are laid out, and its lock is shut and scrambled. */
  deal: number;
  /** The last line's key pegs land. */
  pegs: number;
  /** The wheels turn to the code. */
  wheels: number;
  /** The lock opens or, after a loss, is barred. */
  door: number;
  tally: number;
}

export const AT_REST: Moment = { deal: 1, pegs: 1, wheels: 1, door: 1, tally: 1 };

/** How far the `index`th of `count` things has got, when they go one after another. */
export function inTurn(share: number, index: number, count: number): number {
  return clamp(share * count - index, 0, 1);
}

export interface Wheel {
  /** Null while the code is hidden. */
  digit: number | null;
  /** How far it is from the middle of its window, from -0.5 to 0.5 of a digit. */
  offset: number;
  isSet: boolean;
}

/** Cracked, all four spin and stop from the left. Otherwise each is wound back in its turn. */
export function wheelOf(game: Game, column: number, { deal, wheels }: Moment): Wheel {
  const rolled = (from: number, digits: number): Wheel => {
    const whole = Math.round(digits);
    const digit = 1 + ((from + whole + 3 * game.level) % game.level);
    return { digit, offset: digits - whole, isSet: false };
  };
  const hidden = { digit: null, offset: 0, isSet: false };
  // Scrambling goes by the column alone, so that it tells nothing of the code.
  const scrambling = 0.6 + column / 8 - deal;
  if (!isOver(game)) return scrambling > 0 ? rolled(3 * column, 9 * scrambling) : hidden;
  const digit = itemAt(game.code, column);
  const toGo = column + 1 - wheels * CODE_LENGTH;
  if (toGo <= 0) return { digit, offset: 0, isSet: true };
  if (wheels === 0 || (!isWon(game) && toGo >= 1)) return hidden;
  return rolled(digit - 1, (isWon(game) ? 3 : -2) * toGo);
}

export interface Tally {
  /** What has been counted so far: lines, then time, then level. */
  terms: readonly { name: string; figure: string }[];
  total: number;
}

/** Null unless the game has earned a score. */
export function tallyOf({ game, practice }: State, { tally }: Moment): Tally | null {
  if (game.endedAt === null || !isWon(game) || practice) return null;
  const { forLines, forTime } = scorePartsOf(game.guesses.length, game.endedAt - game.startedAt);
  const terms = [
    { name: 'Lines', figure: String(forLines) },
    { name: 'Time', figure: `+${forTime}` },
    { name: 'Level', figure: `×${game.level}` },
  ];
  const counted = (term: number): number => inTurn(tally, term, terms.length);
  const points = forLines * counted(0) + forTime * counted(1);
  return {
    terms: terms.filter((_, term) => counted(term) > 0),
    total: Math.round(points * (1 + (game.level - 1) * counted(2))),
  };
}

export function tallyText({ terms, total }: Tally): string {
  return `${terms.map(({ name, figure }) => `${name} ${figure}`).join(', ')}: ${total}`;
}

/** An ending's words come in with the lock and the tally, and do not run ahead of them. */
export function promptAt(state: State, input: InputKind, { door, tally }: Moment): string {
  const text = promptText(state, input);
  if (state.pad !== null || (door === 1 && tally === 1)) return text;
  const opening = isWon(state.game) ? crackedText(state.game) : text;
  return opening.slice(0, Math.round(door * opening.length));
}

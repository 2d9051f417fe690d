import { clockText, counted } from '../../common/text';
import { wrap } from '../../common/wrap';
import { categoryOf, positionOf, secondsTaken, timeTaken } from '../../games/arithmomania/game';
import { scoreFor } from '../../games/arithmomania/hiscores';
import { dailyDate } from '../daily';
import type { Allowed } from '../program';
import type { State } from './state';

export const GREETING = 'Welcome to Arithmomania.';

export function durationText(seconds: number): string {
  if (seconds >= 3600)
    return `${counted(Math.floor(seconds / 3600), 'hour')} ${counted(Math.floor(seconds / 60) % 60, 'minute')}`;
  const rest = counted(seconds % 60, 'second');
  return seconds < 60 ? rest : `${counted(Math.floor(seconds / 60), 'minute')} ${rest}`;
}

export function hiscoreText(rank: number): string {
  return `A hiscore! You are number ${rank}.`;
}

/** The smallest status line, which is the page's. */
const STATUS_COLUMNS = 39;
const STATUS_ROWS = 2;

/** The spoiler-free result of a finished daily puzzle. Null for any other game. */
export function resultText({ game, link, practice }: State): string | null {
  const date = dailyDate(link?.seed);
  if (date === null || !game || game.endedAt === null) return null;
  const [seconds, category] = [secondsTaken(game, game.endedAt), categoryOf(game)];
  const facts = `${clockText(seconds * 1000)}, category ${category}`;
  const score =
    game.phase === 'won' && !practice ? `score ${scoreFor(category, seconds)}` : 'no score';
  const outcome = game.phase === 'won' ? 'solved in' : 'gave up after';
  return `Daily Arithmomania ${date}: ${outcome} ${facts}, ${score}${practice ? ' (practice)' : ''}.`;
}

function nextStep(state: State, allowed: Allowed): string {
  const { game, aimed, held, hint } = state;
  if (!game) return `Press NEW for a puzzle.${allowed.sharing ? ' The daily is in the menu.' : ''}`;
  if (game.phase === 'ready') return 'Press START, or EASY for a few numbers.';
  if (allowed.sharing && resultText(state) !== null) return 'Copy result is in the menu.';
  if (game.phase !== 'playing') return 'Press NEW to play again.';
  if (held !== null) return `Now pick a gap for the ${held}.`;
  if (hint) return hint.isLast ? '' : 'HINT tells more.';
  if (!positionOf(game).includes(0)) return 'Pick a number and DELETE it.';
  return aimed ? 'Now pick a number, 1 to 9.' : 'Pick a gap and a number.';
}

/** What happened, then what to press, unless a hint needs the room. */
export function statusText(state: State, allowed: Allowed): string {
  const text = `${state.news} ${nextStep(state, allowed)}`.trim();
  return state.hint && wrap(text, STATUS_COLUMNS).length > STATUS_ROWS ? state.news : text;
}

export function clockLine({ game, link, practice }: State, now: number): string {
  const time = `Time ${clockText(game ? timeTaken(game, now) : 0)}`;
  const kind = [dailyDate(link?.seed) ? 'Daily' : '', practice ? 'Practice' : ''].join(' ').trim();
  return `${time}  Category ${game ? categoryOf(game) : '-'}  ${kind}`.trim();
}

import { clockText, counted } from '../../common/text';
import { isWon, LEVELS, LINES, type Level } from '../../games/codebreaker/game';
import { dailyDate, dailySeed, type DailyResult } from '../daily';
import type { Link, Links } from '../program';
import { DEFAULT_LEVEL, type State } from './state';

export function levelNamed(text: string | undefined): Level | undefined {
  return LEVELS.find((level) => String(level) === text);
}

export function linkTo(seed: string, level: Level): Link {
  return level === DEFAULT_LEVEL ? { seed } : { seed, level: String(level) };
}

export function shareLink({ seed, game }: State): Link {
  return linkTo(seed, game.level);
}

/** The date of a daily game. At another level the same seed gives some other code. */
export function dailyOf({ seed, game }: State): string | null {
  return game.level === DEFAULT_LEVEL ? dailyDate(seed) : null;
}

function dailyResult({ game, practice }: State): DailyResult | null {
  if (game.endedAt === null) return null;
  if (!isWon(game)) return { band: LINES, text: 'not cracked' };
  const lines = counted(game.guesses.length, 'line');
  const text = `${lines} in ${clockText(game.endedAt - game.startedAt)}${practice ? ', with help' : ''}`;
  return { band: game.guesses.length - 1, text };
}

export const LINKS: Links<State> = {
  parameters: { seed: null, level: 'seed' },
  daily: {
    linkFor: (date) => ({ seed: dailySeed(date) }),
    dateOf: ({ seed, level }) => (level === undefined ? dailyDate(seed) : null),
    bands: ['1 line', '2 lines', '3 lines', '4 lines', '5 lines', '6 lines', 'Not cracked'],
    result: dailyResult,
  },

  read({ seed, level }) {
    if (seed === undefined) return { link: null };
    const link = linkTo(seed, levelNamed(level) ?? DEFAULT_LEVEL);
    if (level === undefined || levelNamed(level)) return { link };
    return {
      link,
      problem: `Code-Breaker's levels are 4 to 8, so this is level ${DEFAULT_LEVEL}.`,
    };
  },

  of: (state) => (state.linked ? shareLink(state) : null),

  toShare: shareLink,
};

import { LEVELS, type Level } from '../../games/codebreaker/game';
import { dailyDate } from '../daily';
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

export const LINKS: Links<State> = {
  parameters: { seed: null, level: 'seed' },
  hasDaily: true,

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

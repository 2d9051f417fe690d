import { formatPuzzle, parsePuzzle } from '../../games/arithmomania/puzzle';
import { solve } from '../../games/arithmomania/solver';
import type { Links } from '../program';
import { DAILY } from './daily';
import type { State } from './state';

export const LINKS: Links<State> = {
  parameters: { puzzle: null, seed: null },
  namedBy: 'puzzle',
  daily: DAILY,

  read({ puzzle: text, seed }) {
    if (text === undefined) return { link: seed === undefined ? null : { seed } };
    const puzzle = parsePuzzle(text);
    if (!puzzle) {
      const problem =
        'That puzzle link cannot be read: it needs twelve signs (a, s, m or d) and six whole results.';
      return { link: null, problem };
    }
    if (solve(puzzle).length === 0)
      return { link: null, problem: 'That puzzle has no solution, so it was not opened.' };
    return { link: { puzzle: formatPuzzle(puzzle) } };
  },

  of: ({ link }) => link,

  // Before START, a link would show the table with the clock stopped.
  toShare: ({ game, link }) =>
    game && game.phase !== 'ready' ? { puzzle: formatPuzzle(game.puzzle) } : link,
};

import { formatPuzzle, parsePuzzle } from '../../games/arithmomania/puzzle';
import { solve } from '../../games/arithmomania/solver';
import { nextSecond, say, type Program } from '../program';
import { COVER, drawIcon, THEME } from './cover';
import { autoplay } from './moves/autoplay';
import { BLANK, readyState, update } from './moves/update';
import { SCORES } from './scores';
import { closeUpOf } from './screens/close-up';
import { controlsOf, KEYS, menusOf } from './screens/controls';
import { dialogOf } from './screens/dialogs';
import { pageNodes } from './screens/page';
import { stripNodes } from './screens/strip';
import {
  NO_RECORDS,
  RECORDS_FORMAT,
  STATE_FORMAT,
  type Intent,
  type Records,
  type State,
} from './state';
import { GREETING, statusText } from './words';

export const arithmomania: Program<State, Records, Intent> = {
  id: 'arithmomania',
  name: 'Arithmomania',
  shortName: 'Arithmo',
  fileName: 'ARITHMO',
  theme: THEME,
  cover: COVER,
  drawIcon,
  stateFormat: STATE_FORMAT,
  recordsFormat: RECORDS_FORMAT,
  noRecords: NO_RECORDS,
  scores: SCORES,
  hasDaily: true,
  withoutVisitor: (records) => ({ ...records, lastName: '' }),

  readLink({ puzzle: text, seed }) {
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

  linkOf: ({ link }) => link,

  // Before START, a link would show the table with the clock stopped.
  shareLink: ({ game, link }) =>
    game && game.phase !== 'ready' ? { puzzle: formatPuzzle(game.puzzle) } : link,

  start: (link, context) => (link ? readyState(link, context) : BLANK),

  enter(state) {
    if (state.game && state.game.phase !== 'ready') return { state };
    return { state: { ...state, news: GREETING }, effects: [say(GREETING)] };
  },

  progress({ game }) {
    if (!game || game.phase === 'ready') return 'fresh';
    return game.phase === 'playing' ? 'underWay' : 'over';
  },

  isPaused: ({ dialog }) => dialog !== null,

  update,
  autoplay,

  view(state, area, context) {
    const { now, isKiosk } = context;
    const controls = controlsOf(state);
    const status = statusText(state, isKiosk);
    return {
      nodes: (area.layout === 'strip' ? stripNodes : pageNodes)(state, area, controls, status, now),
      menus: menusOf(state, controls, context),
      keys: KEYS,
      dialog: dialogOf(state, context),
      turn: state.game?.phase ?? '',
      status,
      occasion: state.news ? state.game : null,
      closeUp: () => closeUpOf(state, status, now),
      changesAt:
        state.game?.phase === 'playing' ? nextSecond(state.game.startedAt, now) : undefined,
      clockNodes: ['clock'],
    };
  },
};

import { isOver } from '../../games/codebreaker/game';
import { findPlayer, withScores } from '../../games/codebreaker/players';
import { nextSecond, type Program } from '../program';
import { COVER, drawIcon, THEME } from './cover';
import { levelNamed, linkTo, shareLink } from './links';
import { autoplay } from './moves/autoplay';
import { startGame } from './moves/games';
import { canChangePlayer, canClaim, canCopyResult, progress, update } from './moves/update';
import { SCORES } from './scores';
import { closeUpOf } from './screens/close-up';
import { keysOf, menusOf } from './screens/controls';
import { dialogOf } from './screens/dialogs';
import { pageNodes } from './screens/page';
import { statusOf } from './screens/status';
import { stripNodes } from './screens/strip';
import {
  DEFAULT_LEVEL,
  NO_RECORDS,
  RECORDS_FORMAT,
  STATE_FORMAT,
  type Intent,
  type Records,
  type State,
} from './state';

export const codebreaker: Program<State, Records, Intent> = {
  id: 'codebreaker',
  name: 'Code-Breaker',
  shortName: 'CodeBreak',
  fileName: 'CB1',
  theme: THEME,
  cover: COVER,
  drawIcon,
  stateFormat: STATE_FORMAT,
  recordsFormat: RECORDS_FORMAT,
  noRecords: NO_RECORDS,
  scoreFile: {
    name: 'CBDATA',
    wiped: (records) => ({ ...records, players: [], lastPlayer: null }),
  },
  scores: SCORES,
  hasDaily: true,
  withoutVisitor: (records) => ({
    ...records,
    players: withScores(records.players),
    lastPlayer: null,
    lastLevel: DEFAULT_LEVEL,
  }),

  readLink({ seed, level }) {
    if (seed === undefined) return { link: null };
    const link = linkTo(seed, levelNamed(level) ?? DEFAULT_LEVEL);
    if (level === undefined || levelNamed(level)) return { link };
    return {
      link,
      problem: `Code-Breaker's levels are 4 to 8, so this is level ${DEFAULT_LEVEL}.`,
    };
  },

  linkOf: (state) => (state.linked ? shareLink(state) : null),

  shareLink,

  start(link, context) {
    const { players, lastPlayer, lastLevel } = context.records;
    const level = link ? (levelNamed(link.level) ?? DEFAULT_LEVEL) : lastLevel;
    const player = findPlayer(players, lastPlayer ?? '')?.name ?? lastPlayer;
    return startGame({ level, player, seed: link?.seed ?? null }, context);
  },

  enter(state, fromTitle, context) {
    // The form leads to a new game, which would take these away.
    const hasResult = canClaim(state) || canCopyResult(state, context);
    return fromTitle && canChangePlayer(state) && !state.dialog && !hasResult
      ? update(state, { type: 'open', dialog: 'player' }, context)
      : { state };
  },

  progress,

  isPaused: ({ dialog }) => dialog !== null,

  update,

  autoplay,

  view: (state, area, context) => ({
    nodes: (area.layout === 'strip' ? stripNodes : pageNodes)(state, area, context),
    menus: menusOf(state, context),
    keys: keysOf(state),
    dialog: dialogOf(state, context.records.players),
    turn: [state.seed, state.game.guesses.length, isOver(state.game), state.pad].join(),
    status: statusOf(state),
    occasion: state.complaint ? state : null,
    closeUp: () => closeUpOf(state, context.now),
    changesAt: isOver(state.game) ? undefined : nextSecond(state.game.startedAt, context.now),
    clockNodes: ['time'],
  }),
};

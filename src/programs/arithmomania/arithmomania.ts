import { clockText } from '../../common/text';
import { categoryOf, timeTaken } from '../../games/arithmomania/game';
import { lessonFor } from '../../games/arithmomania/lesson';
import { formatPuzzle, parsePuzzle } from '../../games/arithmomania/puzzle';
import { solve } from '../../games/arithmomania/solver';
import { dailyDate, dailySeed, type DailyResult } from '../daily';
import { nextSecond, say, type Links, type Program, type ScoreTable } from '../program';
import { COVER, drawIcon, THEME } from './cover';
import { BLANK, readyState, update } from './moves/update';
import { closeUpOf, controlsOf, KEYS, menusOf } from './screens/controls';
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

const SCORES = {
  table: ({ hiscores }: Records): ScoreTable => ({
    headings: ['Time', 'Score'],
    rows: hiscores.map(({ id, name, seconds, score }) => ({
      id,
      name,
      figures: [clockText(seconds * 1000), String(score)],
    })),
  }),

  without: (records: Records, id: string): Records => ({
    ...records,
    hiscores: records.hiscores.filter((entry) => entry.id !== id),
  }),
};

const BUTTON_MS = 1500;
const READING_MS = 4000;
const PICK_MS = 1250;

/** It takes one hint, which shows the coaching and keeps the computer out of the hiscores. */
function autoplay(state: State): { after: number; intent: Intent } | null {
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

const MINUTES = [2, 5, 10, 20];

function dailyResult({ game, practice }: State): DailyResult | null {
  if (!game || game.endedAt === null) return null;
  if (game.phase !== 'won') return { band: MINUTES.length + 1, text: 'not solved' };
  const taken = timeTaken(game, game.endedAt);
  return {
    band: MINUTES.filter((minutes) => taken >= minutes * 60_000).length,
    text: `${clockText(taken)}, category ${categoryOf(game)}${practice ? ', with help' : ''}`,
  };
}

const LINKS: Links<State> = {
  parameters: { puzzle: null, seed: null },
  namedBy: 'puzzle',
  daily: {
    linkFor: (date) => ({ seed: dailySeed(date) }),
    dateOf: ({ seed }) => dailyDate(seed),
    bands: [...MINUTES.map((minutes) => `Under ${minutes} min`), 'Longer', 'Not solved'],
    result: dailyResult,
  },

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

export const arithmomania: Program<State, Records, Intent> = {
  id: 'arithmomania',
  name: 'Arithmomania',
  shortName: 'Arithmo',
  fileName: 'ARITHMO',
  theme: THEME,
  cover: COVER,
  drawIcon,
  saving: {
    state: STATE_FORMAT,
    records: RECORDS_FORMAT,
    noRecords: NO_RECORDS,
    withoutPlayers: (records) => ({ ...records, lastName: '' }),
  },
  links: LINKS,
  scores: SCORES,
  clock: { isPaused: ({ dialog }) => dialog !== null },

  start: (link, context) => (link ? readyState(link, context) : BLANK),

  enter(state) {
    if (state.game && state.game.phase !== 'ready') return { state };
    return { state: { ...state, news: GREETING }, effects: [say(GREETING)] };
  },

  progress({ game }) {
    if (!game || game.phase === 'ready') return 'fresh';
    return game.phase === 'playing' ? 'underWay' : 'over';
  },

  update,
  autoplay,

  view(state, area, context) {
    const { now, allowed } = context;
    const controls = controlsOf(state);
    const status = statusText(state, allowed);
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

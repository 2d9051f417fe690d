import { itemAt, wrapAround } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import {
  categoryOf,
  isRevealed,
  newGame,
  positionOf,
  rightEntries,
  secondsTaken,
  step,
  type Action,
  type Game,
} from '../../../games/arithmomania/game';
import { scoreFor, withHiscore } from '../../../games/arithmomania/hiscores';
import { formatPuzzle, parsePuzzle } from '../../../games/arithmomania/puzzle';
import { generatePuzzle } from '../../../games/arithmomania/solver';
import { LONGEST_NAME } from '../../../games/names';
import type { Cue } from '../../../ui/cues';
import { dailyDate, dailySeed } from '../../daily';
import { HUSH, NAME_REFUSED, say, sound, withSound, type Link } from '../../program';
import { followingSeed, withSeen } from '../../seeds';
import { cellName, hintsFor } from '../hints';
import type { Context, Intent, Records, Result, State } from '../state';
import { durationText, hiscoreText, resultText } from '../words';

const CONFIRMATIONS = {
  new: {
    title: 'New puzzle',
    text: 'Leave this table, and the numbers that you have placed?',
    yes: 'New one',
    no: 'Play on',
  },
  show: {
    title: 'Show solution',
    text: 'Show the solution? This game ends, with no score.',
    yes: 'Give up',
    no: 'Play on',
  },
  hint: {
    title: 'Hint',
    text: 'A hint makes this game practice, so it will get no score.',
    yes: 'Take hint',
    no: 'Play on',
  },
};

export const BLANK: State = {
  game: null,
  link: null,
  practice: false,
  hint: null,
  cursor: 0,
  aimed: false,
  held: null,
  news: '',
  dialog: null,
  hiscoreId: null,
};

/** A linked puzzle, or a new one, ready for START. */
export function readyState(link: Link | null, context: Context): State {
  const random = seededRandom(link?.puzzle ?? link?.seed ?? context.newSeed());
  const puzzle = parsePuzzle(link?.puzzle ?? '') ?? generatePuzzle(random);
  const practice = link !== null && context.records.seen.includes(formatPuzzle(puzzle));
  return { ...BLANK, game: newGame(puzzle, random), link, practice };
}

function markSeen({ puzzle }: Game): (records: Records) => Records {
  return (records) => withSeen(records, formatPuzzle(puzzle));
}

function announce(state: State, news: string, cue: Cue): Result {
  return { state: { ...state, news }, effects: [sound(cue), say(news)] };
}

function hasPlaced(game: Game | null): boolean {
  return game?.phase === 'playing' && game.history.length > 1;
}

function newPuzzle(state: State, context: Context): Result {
  const { game, link } = state;
  if (hasPlaced(game) && !context.isConfirmed) return { state, confirm: CONFIRMATIONS.new };
  const isDaily = dailyDate(link?.seed) !== null;
  const seed = link?.seed === undefined ? undefined : followingSeed(link.seed);
  const next = link && !isDaily ? { seed: seed ?? context.newSeed() } : null;
  const result = announce(readyState(next, context), 'A new puzzle is ready.', 'select');
  // A table that was studied and then dropped could be finished off the clock. A daily is only left.
  return game?.phase === 'playing' && !isDaily ? { ...result, record: markSeen(game) } : result;
}

export function canStartDaily({ link }: State, context: Context): boolean {
  return context.allowed.sharing && dailyDate(link?.seed) !== context.today();
}

function daily(state: State, context: Context): Result {
  if (!canStartDaily(state, context)) return { state };
  const link = { seed: dailySeed(context.today()) };
  return announce(readyState(link, context), "Today's puzzle is ready.", 'select');
}

function copyResult(state: State, { allowed }: Context): Result {
  const text = resultText(state);
  if (text === null || !state.link || !allowed.sharing) return { state };
  return { state, effects: [{ type: 'share', link: state.link, text }] };
}

function giveHint(state: State, game: Game, { isConfirmed }: Context): Result {
  if (!state.practice && !isConfirmed) return { state, confirm: CONFIRMATIONS.hint };
  const hints = hintsFor(game);
  const told = Math.min((state.hint?.told ?? 0) + 1, hints.length);
  const { text, line, cell } = itemAt(hints, told - 1);
  const hinted: State = {
    ...state,
    ...(cell === null ? {} : { cursor: cell, aimed: true }),
    held: null,
    practice: true,
    hint: { told, isLast: told === hints.length, line },
  };
  // Otherwise the table's own link would give a fresh start, with a score.
  return { ...announce(hinted, text, 'select'), record: markSeen(game) };
}

function win(state: State, game: Game, context: Context): Result {
  const { records } = context;
  const seconds = secondsTaken(game, context.now);
  const solved = `Solved in ${durationText(seconds)}.`;
  if (state.practice || records.seen.includes(formatPuzzle(game.puzzle))) {
    return {
      ...announce({ ...state, practice: true }, `${solved} Practice only.`, 'win'),
      record: markSeen(game),
    };
  }
  const category = categoryOf(game);
  const entry = {
    id: context.newSeed(),
    name: context.allowed.name(records.lastName) ? records.lastName : '',
    seconds,
    category,
    score: scoreFor(category, seconds),
  };
  const rank = withHiscore(records.hiscores, entry).indexOf(entry) + 1;
  const news = `${solved} Score ${entry.score}.`;
  return {
    state: { ...state, news, dialog: rank > 0 ? 'name' : null, hiscoreId: entry.id },
    effects: [sound('win'), say(rank > 0 ? `${news} ${hiscoreText(rank)}` : news)],
    record: (stored) => ({
      ...markSeen(game)(stored),
      hiscores: withHiscore(stored.hiscores, entry),
    }),
  };
}

function act(before: State, action: Action, context: Context): Result {
  if (!before.game) return { state: before };
  // A daily cannot be played again, so its table is at stake even with nothing placed.
  const isAtStake =
    hasPlaced(before.game) ||
    (before.game.phase === 'playing' && dailyDate(before.link?.seed) !== null);
  if (action.type === 'show' && isAtStake && !context.isConfirmed)
    return { state: before, confirm: CONFIRMATIONS.show };
  const game = step(before.game, action, context.now);
  if (game === before.game) return { state: before, effects: [sound('refuse')] };
  const state = { ...before, game, held: null, news: '', hint: null };
  if (game.phase === 'won') return win(state, game, context);
  switch (action.type) {
    case 'show':
      return {
        ...announce(state, 'Here is the solution. No score.', 'lose'),
        record: markSeen(game),
      };
    case 'check': {
      const count = rightEntries(game);
      return announce(
        state,
        `${count} of your numbers ${count === 1 ? 'is' : 'are'} right.`,
        'select',
      );
    }
    case 'mark':
      return withSound({ ...state, news: 'Position marked.' }, 'select');
    case 'start':
      return {
        state: { ...state, cursor: positionOf(game).indexOf(0) },
        effects: [HUSH, sound('select')],
      };
    default:
      if (!positionOf(game).includes(0)) return announce(state, 'That is not right.', 'wrong');
      return withSound(state, 'key');
  }
}

function moved(cursor: number, { across, down }: Intent & { type: 'move' }): number {
  return wrapAround(Math.floor(cursor / 3) + down, 3) * 3 + wrapAround((cursor % 3) + across, 3);
}

/**
 * A pointer places a number by two picks, in either order, so a picked number goes to the cursor
 * only if that cell was picked just before. A typed number always goes to the cursor.
 */
function pick(state: State, game: Game, intent: Intent, context: Context): Result {
  const { cursor, aimed, held } = state;
  const refuse = (why: string): Result => announce({ ...state, hint: null }, why, 'refuse');
  const place = (cell: number, digit: number): Result =>
    isRevealed(game, cell)
      ? refuse('That number was given, and stays.')
      : act({ ...state, cursor: cell, aimed: false }, { type: 'place', cell, digit }, context);
  switch (intent.type) {
    case 'cell':
      if (held !== null) return place(intent.cell, held);
      return { state: { ...state, cursor: intent.cell, aimed: true } };
    case 'digit': {
      const { digit } = intent;
      const used = positionOf(game).indexOf(digit);
      if (used >= 0) return refuse(`The ${digit} is in ${cellName(used)}.`);
      if (aimed || intent.typed) return place(cursor, digit);
      return { state: { ...state, held: held === digit ? null : digit } };
    }
    case 'move':
      return { state: { ...state, held: null, aimed: true, cursor: moved(cursor, intent) } };
    default:
      return act({ ...state, aimed: false }, { type: 'delete', cell: cursor }, context);
  }
}

export function update(state: State, intent: Intent, context: Context): Result {
  switch (intent.type) {
    case 'new':
      return newPuzzle(state, context);
    case 'daily':
      return daily(state, context);
    case 'copyResult':
      return copyResult(state, context);
    case 'hint':
      return state.game?.phase === 'playing' ? giveHint(state, state.game, context) : { state };
    case 'act':
      return act(state, intent.action, context);
    case 'dialog':
      if (state.dialog === 'name' && !context.allowed.name(context.records.lastName))
        return {
          state,
          effects: NAME_REFUSED,
          record: (records) => ({ ...records, lastName: '' }),
        };
      return { state: { ...state, dialog: intent.dialog } };
    case 'name': {
      const lastName = intent.name.slice(0, LONGEST_NAME);
      const name = context.allowed.name(lastName) ? lastName : '';
      return {
        state,
        record: (records) => ({
          ...records,
          lastName,
          hiscores: records.hiscores.map((entry) =>
            entry.id === state.hiscoreId ? { ...entry, name } : entry,
          ),
        }),
      };
    }
    default:
      return state.game?.phase === 'playing' ? pick(state, state.game, intent, context) : { state };
  }
}

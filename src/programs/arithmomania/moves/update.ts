import { itemAt, wrapAround } from '../../../common/lists';
import {
  categoryOf,
  isRevealed,
  positionOf,
  rightEntries,
  secondsTaken,
  step,
  type Action,
  type Game,
} from '../../../games/arithmomania/game';
import { scoreFor, withHiscore } from '../../../games/arithmomania/hiscores';
import { formatPuzzle, linesThrough, verdictOf } from '../../../games/arithmomania/puzzle';
import { LONGEST_NAME } from '../../../games/names';
import type { Cue } from '../../../ui/cues';
import { dailyDate, dailySeed } from '../../daily';
import { HUSH, NAME_REFUSED, say, sound, withSound } from '../../program';
import { followingSeed, withSeen } from '../../seeds';
import { resultText } from '../daily';
import { coachingOf } from '../first-table';
import { hintsFor } from '../hints';
import { marksIn, withMarkToggled } from '../pencil';
import type { Context, Intent, Records, Result, State } from '../state';
import { cellName, verdictText } from '../sums';
import { durationText, hiscoreText } from '../words';
import { readyState } from './opening';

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

function markSeen({ puzzle }: Game): (records: Records) => Records {
  return (records) => withSeen(records, formatPuzzle(puzzle));
}

function announce(state: State, news: string, cue: Cue): Result {
  return { state: { ...state, news }, effects: [sound(cue), say(news)] };
}

function hasWorked({ game, pencilled }: State): boolean {
  return game?.phase === 'playing' && (game.history.length > 1 || pencilled.flat().length > 0);
}

function newPuzzle(state: State, context: Context): Result {
  const { game, link } = state;
  if (hasWorked(state) && !context.isConfirmed) return { state, confirm: CONFIRMATIONS.new };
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

function tellHint(state: State, game: Game, wanted: number): Result {
  const hints = hintsFor(game);
  const told = Math.min(wanted, hints.length);
  const { text, cell } = itemAt(hints, told - 1);
  const hinted: State = {
    ...state,
    ...(cell === null ? {} : { cursor: cell, aimed: true }),
    held: null,
    practice: true,
    hint: { told },
    hintsTold: Math.max(told, state.hintsTold),
    // The last step gives a number to be placed.
    hasPencil: state.hasPencil && told < hints.length,
  };
  return announce(hinted, text, 'select');
}

function giveHint(state: State, game: Game, { isConfirmed }: Context): Result {
  if (!state.practice && !isConfirmed) return { state, confirm: CONFIRMATIONS.hint };
  const next = (state.hint?.told ?? state.hintsTold) + 1;
  // Otherwise the table's own link would give a fresh start, with a score.
  return { ...tellHint(state, game, next), record: markSeen(game) };
}

/** The step before the one on show, and after the first the latest again. */
function reread(state: State, game: Game): Result {
  const { hint, hintsTold } = state;
  if (hintsTold === 0) return { state };
  return tellHint(state, game, hint && hint.told > 1 ? hint.told - 1 : hintsTold);
}

function win(state: State, game: Game, context: Context): Result {
  const { records } = context;
  const seconds = secondsTaken(game, context.now);
  const solved = `Solved in ${durationText(seconds)}.`;
  if (state.isCoached)
    return {
      ...announce(state, 'Solved! Always left to right, and downwards.', 'win'),
      record: markSeen(game),
    };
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
  const news = `${solved} Score ${entry.score}.${rank > 0 ? ` ${hiscoreText(rank)}` : ''}`;
  return {
    ...announce({ ...state, hiscoreId: entry.id, isUnsigned: rank > 0 }, news, 'win'),
    record: (stored) => ({
      ...markSeen(game)(stored),
      hiscores: withHiscore(stored.hiscores, entry),
    }),
  };
}

/** Whether a full line is true is told for nothing: unlike CHECK, it is only the player's own arithmetic. */
function placed(state: State, game: Game, cell: number): Result {
  const position = positionOf(game);
  const verdicts = linesThrough(cell).map((line) => verdictOf(game.puzzle, position, line));
  const cue = verdicts.includes(false) ? 'wrong' : verdicts.includes(true) ? 'right' : 'key';
  const coaching = coachingOf(state);
  if (coaching) return withSound({ ...state, cursor: coaching.cell, aimed: true }, cue);
  if (!position.includes(0)) return announce(state, 'That is not right.', 'wrong');
  return withSound({ ...state, news: verdictText(game.puzzle, position, cell) }, cue);
}

function act(before: State, action: Action, context: Context): Result {
  if (!before.game) return { state: before };
  // A daily cannot be played again, so its table is at stake even with nothing placed.
  const isAtStake =
    hasWorked(before) || (before.game.phase === 'playing' && dailyDate(before.link?.seed) !== null);
  if (action.type === 'show' && isAtStake && !context.isConfirmed)
    return { state: before, confirm: CONFIRMATIONS.show };
  const game = step(before.game, action, context.now);
  if (game === before.game) return { state: before, effects: [sound('refuse')] };
  const hasMoved = positionOf(game) !== positionOf(before.game);
  const state: State = {
    ...before,
    ...(hasMoved && { hintsTold: 0, landed: action.type === 'place' ? action.cell : null }),
    game,
    held: null,
    news: '',
    hint: null,
  };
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
    case 'place':
      return placed(state, game, action.cell);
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

/** A hint stays on show, so that what it says can be pencilled in. */
function pencilled(state: State): Result {
  return withSound({ ...state, held: null, news: state.hint ? state.news : '' }, 'key');
}

/**
 * A pointer places a number by two picks, in either order, so a picked number goes to the cursor
 * only if that cell was picked just before. A typed number always goes to the cursor.
 */
function play(state: State, game: Game, intent: Intent, context: Context): Result {
  const { cursor, aimed, held } = state;
  const refuse = (why: string): Result => announce({ ...state, hint: null }, why, 'refuse');
  const place = (cell: number, digit: number): Result => {
    if (isRevealed(game, cell)) return refuse('That number was given, and stays.');
    if (!state.hasPencil)
      return act({ ...state, cursor: cell, aimed: false }, { type: 'place', cell, digit }, context);
    if (positionOf(game)[cell] !== 0) return refuse('Only a gap takes pencil marks.');
    return pencilled(withMarkToggled({ ...state, cursor: cell }, cell, digit));
  };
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
    case 'hint':
      return giveHint(state, game, context);
    case 'reread':
      return reread(state, game);
    case 'pencil':
      return pencilled({ ...state, hasPencil: !state.hasPencil });
    default:
      if (marksIn(state, cursor).length > 0)
        return pencilled({ ...state, pencilled: state.pencilled.with(cursor, []) });
      return act({ ...state, aimed: state.isCoached }, { type: 'delete', cell: cursor }, context);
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
    case 'act':
      return act(state, intent.action, context);
    case 'dialog':
      if (state.dialog === 'name' && !context.allowed.name(context.records.lastName))
        return {
          state,
          effects: NAME_REFUSED,
          record: (records) => ({ ...records, lastName: '' }),
        };
      return {
        state: {
          ...state,
          dialog: intent.dialog,
          isUnsigned: state.isUnsigned && state.dialog !== 'name',
        },
      };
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
      return state.game?.phase === 'playing' ? play(state, state.game, intent, context) : { state };
  }
}

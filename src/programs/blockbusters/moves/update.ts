import { STRENGTHS } from '../../../games/blockbusters/computer';
import { winnerOf } from '../../../games/blockbusters/game';
import { NAME_REFUSED, sound, type Context, type Update } from '../../program';
import type { Intent, Records, Settings, State } from '../state';
import { playGoldRun } from './gold';
import { playQuiz } from './quiz';
import { firstFile, playableFile, startRound } from './rounds';

type Result = Update<State, Records>;

export function isUnderWay({ round }: State): boolean {
  if (round?.goldRun) return round.goldRun.endedAt === null;
  return round !== null && round.game.phase.name !== 'ready' && !winnerOf(round.game);
}

/** A change of rules or of opponent starts the tally again. A game that has begun keeps its sides. */
function changeSettings(state: State, changes: Partial<Settings>, records: Records): Result {
  const { round } = state;
  const { rules, opponent } = { ...records, ...changes };
  const isNewMatch = rules.television !== records.rules.television || opponent !== records.opponent;
  const number = round?.game.phase.name === 'ready' ? 1 : (round?.number ?? 1);
  const tallied =
    isNewMatch && round && !round.goldRun ? { ...round, number, earlierWins: [0, 0] } : round;
  return {
    state: { ...state, round: tallied, dialog: null },
    record: (stored) => ({ ...stored, ...changes }),
  };
}

/** A file that cannot be played is reported at once, since it ends no game. */
function askToDeal(state: State, name: string, context: Context<Records>): Result {
  return isUnderWay(state) && playableFile(name, context.files)
    ? { state: { ...state, dialog: { kind: 'abandon', name } } }
    : startRound(state, name, context);
}

function accept(state: State, context: Context<Records>): Result {
  const { dialog } = state;
  switch (dialog?.kind) {
    case 'file':
      return askToDeal(state, dialog.name, context);
    case 'abandon':
      return startRound(state, dialog.name, context);
    case 'players': {
      const { draft } = dialog;
      const names = draft.names.map((name) => (context.allowsName(name) ? name : ''));
      return names.every((name, seat) => name === draft.names[seat])
        ? changeSettings(state, { names }, context.records)
        : {
            state: { ...state, dialog: { ...dialog, draft: { ...draft, names } } },
            effects: NAME_REFUSED,
          };
    }
    case 'options':
      return changeSettings(state, { rules: dialog.draft.rules }, context.records);
    default:
      return { state };
  }
}

function takeBuzzerKey(state: State, code: string, records: Records): Result {
  const taken = state.dialog?.kind === 'buzzers' ? state.dialog.codes : [];
  if (taken.includes(code)) return { state, effects: [sound('refuse')] };
  const codes = [...taken, code];
  if (codes.length === records.buzzers.length)
    return changeSettings(state, { buzzers: codes }, records);
  return { state: { ...state, dialog: { kind: 'buzzers', codes } } };
}

export function update(state: State, intent: Intent, context: Context<Records>): Result {
  const { round } = state;
  const { records } = context;
  switch (intent.type) {
    case 'dialog':
      return { state: { ...state, dialog: intent.dialog } };
    case 'accept':
      return accept(state, context);
    case 'buzzerKey':
      return takeBuzzerKey(state, intent.code, records);
    case 'nextOpponent': {
      const next = records.opponent === null ? 0 : STRENGTHS.indexOf(records.opponent) + 1;
      return changeSettings(state, { opponent: STRENGTHS[next] ?? null }, records);
    }
    case 'quizmasterWindow':
      return {
        ...changeSettings(state, { rules: { ...records.rules, answering: 'aloud' } }, records),
        effects: [{ type: 'quizmasterWindow' }],
      };
    case 'newGame': {
      // A link that was waiting for this file has dealt its board already.
      if (state.link && round?.game.phase.name === 'ready' && intent.file === round.file)
        return { state };
      return askToDeal(state, intent.file ?? round?.file ?? firstFile(context.files), context);
    }
    case 'point':
      return { state: { ...state, cursor: intent.cell } };
    default:
      if (!round) return { state };
      return round.goldRun
        ? playGoldRun(state, round, round.goldRun, intent, context)
        : playQuiz(state, round, intent, context);
  }
}

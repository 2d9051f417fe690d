import { sum } from '../../../common/lists';
import { STRENGTHS } from '../../../games/blockbusters/computer';
import { winnerOf } from '../../../games/blockbusters/game';
import { NAME_REFUSED, sound, tell, withSound } from '../../program';
import {
  matchWinner,
  SEATS,
  winsOf,
  type Context,
  type Intent,
  type MatchSettings,
  type Records,
  type Result,
  type Round,
  type State,
} from '../state';
import { playGoldRun } from './gold';
import { awaitsJudge } from './judging';
import { playQuiz } from './quiz';
import { dealtAfresh, firstFile, startRound } from './rounds';

export function isUnderWay({ round }: State): boolean {
  if (round?.goldRun) return round.goldRun.endedAt === null;
  return round !== null && round.game.phase.name !== 'ready' && !winnerOf(round.game);
}

/** A change of rules or of opponent starts the tally again. A game that has begun keeps its sides. */
function changeSettings(state: State, changes: Partial<MatchSettings>, context: Context): Result {
  const { round } = state;
  const { records } = context;
  const { rules, opponent } = { ...records, ...changes };
  const isNewMatch = rules.television !== records.rules.television || opponent !== records.opponent;
  const record = (stored: Records): Records => ({ ...stored, ...changes });
  if (!isNewMatch || !round || round.goldRun) return { state: { ...state, dialog: null }, record };
  if (sum(round.earlierWins) > 0 && !context.isConfirmed) {
    const score = SEATS.map((seat) => winsOf(round, seat)).join('-');
    const text = `This starts a new match. Drop the score of ${score} in games?`;
    return { state, confirm: { title: 'New match', text, yes: 'Drop it' } };
  }
  const number = round.game.phase.name === 'ready' ? 1 : round.number;
  return {
    state: { ...state, round: { ...round, number, earlierWins: [0, 0] }, dialog: null },
    record,
  };
}

function askToDeal(state: State, name: string, context: Context): Result {
  const { round } = state;
  const hasRunToCome = round && !round.goldRun && matchWinner(round, context.records) !== null;
  const loss = hasRunToCome
    ? 'the Gold Run unplayed'
    : `this ${round?.goldRun ? 'Gold Run' : 'game'} unfinished`;
  const confirm = { title: 'New board', text: `Leave ${loss} and deal a new board?`, yes: 'Deal' };
  return startRound(state, name, context, hasRunToCome || isUnderWay(state) ? confirm : null);
}

function accept(state: State, context: Context): Result {
  const { dialog } = state;
  switch (dialog?.kind) {
    case 'file':
      return askToDeal(state, dialog.name, context);
    case 'players': {
      const { draft } = dialog;
      const names = draft.names.map((name) => (context.allowed.name(name) ? name : ''));
      return names.every((name, seat) => name === draft.names[seat])
        ? changeSettings(state, { names }, context)
        : {
            state: { ...state, dialog: { ...dialog, draft: { ...draft, names } } },
            effects: NAME_REFUSED,
          };
    }
    case 'options':
      return changeSettings(state, { rules: dialog.draft.rules }, context);
    default:
      return { state };
  }
}

function takeBuzzerKey(state: State, code: string, context: Context): Result {
  const taken = state.dialog?.kind === 'buzzers' ? state.dialog.codes : [];
  if (context.keyLabel(code) === 'N')
    return {
      state,
      effects: [sound('refuse'), tell('N is for Nobody knows. Choose another key.')],
    };
  if (taken.includes(code)) return withSound(state, 'refuse');
  const codes = [...taken, code];
  if (codes.length === SEATS.length) return changeSettings(state, { buzzers: codes }, context);
  return { state: { ...state, dialog: { kind: 'buzzers', codes } } };
}

function play(before: State, round: Round, intent: Intent, context: Context): Result {
  const isHandedIn = before.handedInAt !== undefined;
  const isAnswer = intent.type === 'answer';
  if (isHandedIn && (intent.type === 'type' || intent.type === 'buzz')) return { state: before };
  if (isAnswer && before.typed !== '' && awaitsJudge(before, round, context))
    return { state: isHandedIn ? before : { ...before, handedInAt: context.now } };
  const state = isHandedIn && isAnswer ? { ...before, handedInAt: undefined } : before;
  return round.goldRun
    ? playGoldRun(state, round, round.goldRun, intent, context)
    : playQuiz(state, round, intent, context);
}

export function update(state: State, intent: Intent, context: Context): Result {
  const { round } = state;
  const { records } = context;
  switch (intent.type) {
    case 'dialog':
      return { state: { ...state, dialog: intent.dialog } };
    case 'accept':
      return accept(state, context);
    case 'buzzerKey':
      return takeBuzzerKey(state, intent.code, context);
    case 'nextOpponent': {
      const next = records.opponent === null ? 0 : STRENGTHS.indexOf(records.opponent) + 1;
      return changeSettings(state, { opponent: STRENGTHS[next] ?? null }, context);
    }
    case 'quizmasterWindow':
      return {
        ...changeSettings(state, { rules: { ...records.rules, answering: 'aloud' } }, context),
        effects: [{ type: 'quizmasterWindow' }],
      };
    case 'newGame': {
      // A link that was waiting for this file has dealt its board already.
      if (state.link && round?.game.phase.name === 'ready' && intent.file === round.file)
        return dealtAfresh(state, context);
      return askToDeal(state, intent.file ?? round?.file ?? firstFile(context.files), context);
    }
    case 'point':
      return { state: { ...state, cursor: intent.cell } };
    default:
      return round ? play(state, round, intent, context) : { state };
  }
}

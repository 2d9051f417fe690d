import { itemAt } from '../../../common/lists';
import { capitalised } from '../../../common/text';
import { seededRandom } from '../../../common/random';
import {
  endRun,
  isRunWon,
  newGoldRun,
  overruleClue,
  pickClue,
  reopenClue,
  settleClue,
  type GoldRun,
} from '../../../games/blockbusters/gold-run';
import { say, sound, withSound, type Effect } from '../../program';
import {
  BETWEEN_ANSWERS,
  type Context,
  type Intent,
  type Result,
  type Round,
  type State,
} from '../state';
import { goldResultText } from '../words';
import { nextOnTheWay } from './cursor';
import { judgeFor } from './judging';
import { asTyped } from './late-buzzes';
import { startRound } from './rounds';

export function startGoldRun(state: State, round: Round, { phrases }: Context): Result {
  const clues = phrases.read();
  if (!clues) return { state, awaits: phrases };
  const goldRun = newGoldRun(clues, seededRandom(`gold ${round.seed}`));
  return withSound(
    { ...state, ...BETWEEN_ANSWERS, round: { ...round, goldRun }, cursor: 1 },
    'select',
  );
}

function effectsOf(run: GoldRun): Effect[] {
  if (run.endedAt !== null)
    return [sound(isRunWon(run) ? 'win' : 'lose'), say(goldResultText(run))];
  if (run.cell !== null) return [sound('select'), say(itemAt(run.board, run.cell).text)];
  return [sound(run.owners[run.last ?? 0] === 'blue' ? 'right' : 'wrong')];
}

export function playGoldRun(
  state: State,
  round: Round,
  run: GoldRun,
  intent: Intent,
  context: Context,
): Result {
  const { now } = context;
  const arrive = (goldRun: GoldRun): Result => {
    if (goldRun === run) return { state };
    const cursor = goldRun.cell ?? nextOnTheWay(goldRun.owners);
    return {
      state: { ...state, ...BETWEEN_ANSWERS, round: { ...round, goldRun }, cursor },
      effects: effectsOf(goldRun),
    };
  };
  const settle = (isRight: boolean, typed = capitalised(state.typed)): Result =>
    arrive(settleClue(run, isRight, typed, now));
  switch (intent.type) {
    case 'pick':
      return arrive(pickClue(run, intent.cell, now));
    case 'confirm':
      if (run.endedAt === null) return arrive(pickClue(run, state.cursor, now));
      return startRound(state, round.file, context);
    case 'type':
      return withSound({ ...state, typed: asTyped(state, intent.text) }, 'key');
    case 'answer':
      if (state.typed === '') return withSound(state, 'refuse');
      return settle(judgeFor(state, context)(state.typed));
    case 'judge':
      return settle(intent.isRight);
    case 'skip':
      return settle(false, '');
    case 'overrule': {
      const goldRun = overruleClue(run, now);
      if (goldRun === run || goldRun.cell === null) return arrive(goldRun);
      // The clue in hand stays, with what has been typed for it.
      return withSound({ ...state, round: { ...round, goldRun } }, 'select');
    }
    case 'undo':
      return arrive(reopenClue(run, now));
    case 'reveal':
      return { state: { ...state, revealed: run.cell !== null } };
    case 'timeUp':
      return arrive(endRun(run, capitalised(state.typed), now));
    default:
      return { state };
  }
}

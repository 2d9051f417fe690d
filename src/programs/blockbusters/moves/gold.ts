import source from '../../../../assets/gold-run.txt?raw';
import { itemAt } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import { cellsNeeded, columnOf, freeCells } from '../../../games/blockbusters/board';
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
import { parseDat } from '../../../questions/dat';
import { isRightAnswer } from '../../../questions/judge';
import { say, sound, type Context, type Effect, type Update } from '../../program';
import { BETWEEN_ANSWERS, type Intent, type Records, type Round, type State } from '../state';
import { goldResultText } from '../words';
import { asTyped } from './late-buzzes';

import { startRound } from './rounds';

type Result = Update<State, Records>;

/** The leftmost cell of a shortest way across, so that Enter alone keeps a runner on course. */
function nextOnTheWay({ owners }: GoldRun): number {
  const needs = (cell: number): number => cellsNeeded(owners.with(cell, 'blue'), 'blue');
  return (
    freeCells(owners).toSorted(
      (one, other) => needs(one) - needs(other) || columnOf(one) - columnOf(other),
    )[0] ?? 0
  );
}

export function startGoldRun(state: State, round: Round): Result {
  const goldRun = newGoldRun(parseDat(source), seededRandom(`gold ${round.seed}`));
  return {
    state: { ...state, ...BETWEEN_ANSWERS, round: { ...round, goldRun }, cursor: 1 },
    effects: [sound('select')],
  };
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
  context: Context<Records>,
): Result {
  const { now, records } = context;
  const arrive = (goldRun: GoldRun): Result =>
    goldRun === run
      ? { state }
      : {
          state: {
            ...state,
            ...BETWEEN_ANSWERS,
            round: { ...round, goldRun },
            cursor: goldRun.cell ?? nextOnTheWay(goldRun),
          },
          effects: effectsOf(goldRun),
        };
  switch (intent.type) {
    case 'pick':
      return arrive(pickClue(run, intent.cell, now));
    case 'confirm':
      if (run.endedAt === null) return arrive(pickClue(run, state.cursor, now));
      return startRound(state, round.file, context);
    case 'type':
      return { state: { ...state, typed: asTyped(intent.text) }, effects: [sound('key')] };
    case 'answer':
      if (state.typed === '') return { state, effects: [sound('refuse')] };
      return arrive(
        settleClue(
          run,
          isRightAnswer(state.typed, itemAt(run.board, run.cell ?? 0), records.rules.forgiveSlip),
          state.typed,
          now,
        ),
      );
    case 'judge':
      return arrive(settleClue(run, intent.isRight, state.typed, now));
    case 'skip':
      return arrive(settleClue(run, false, '', now));
    case 'overrule': {
      const goldRun = overruleClue(run, now);
      if (goldRun === run || goldRun.cell === null) return arrive(goldRun);
      // The clue in hand stays, with what has been typed for it.
      return { state: { ...state, round: { ...round, goldRun } }, effects: [sound('select')] };
    }
    case 'undo':
      return arrive(reopenClue(run, now));
    case 'reveal':
      return { state: { ...state, revealed: run.cell !== null } };
    case 'timeUp':
      return arrive(endRun(run, state.typed, now));
    default:
      return { state };
  }
}

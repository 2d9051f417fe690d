import { itemAt } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import { capitalised } from '../../../common/text';
import {
  chooseCell,
  planFor,
  type ComputerPlan,
  type Strength,
} from '../../../games/blockbusters/computer';
import {
  attemptsOf,
  isUpheld,
  pickerOf,
  questionOf,
  type Rules,
} from '../../../games/blockbusters/game';
import type { GoldRun } from '../../../games/blockbusters/gold-run';
import { looksLike } from '../../../games/blockbusters/lookalikes';
import { LONGEST_ANSWER, type Question } from '../../../questions/question';
import { runnerOf, sideOf, type Intent, type Round, type Seat, type State } from '../state';

export interface Move {
  /** In play time. */
  at: number;
  intent: Intent;
}

const FIRST_KEY_MS = 900;
const KEYSTROKE_MS = 130;
/** Long enough to read the verdict. */
const POINTING_MS = 3000;
const PICKING_MS = 4000;
/** A person whose typed answer was refused gets longer, to dispute it. */
const DISPUTING_MS = 4000;
const GOLD_TURN_MS = 8000;

/** Made afresh from the seed whenever it is needed, so that a reload changes nothing. */
function planOf(round: Round, seat: Seat, strength: Strength, question: Question): ComputerPlan {
  const random = seededRandom(`${round.seed} ${seat} ${question.text}`);
  return planFor(strength, question.text.length, round.picker === sideOf(round, seat), random);
}

function typing({ typed }: State, answer: string, since: number): Move {
  const text = capitalised(answer.trimStart());
  const at = since + FIRST_KEY_MS + typed.length * KEYSTROKE_MS;
  if (typed.length >= Math.min(text.length, LONGEST_ANSWER))
    return { at: at + 2 * KEYSTROKE_MS, intent: { type: 'answer' } };
  return { at, intent: { type: 'type', text: text.slice(0, typed.length + 1) } };
}

function goldMove(
  state: State,
  round: Round,
  run: GoldRun,
  seat: Seat,
  strength: Strength,
): Move | null {
  if (run.endedAt !== null || run.startedAt === null) return null;
  const turnStart = run.startedAt + run.owners.filter(Boolean).length * GOLD_TURN_MS;
  if (run.cell === null) return { at: turnStart, intent: { type: 'confirm' } };
  const phrase = itemAt(run.board, run.cell);
  return typing(
    state,
    planOf(round, seat, strength, phrase).knows ? phrase.answer : 'Pass',
    turnStart + FIRST_KEY_MS,
  );
}

/** What the computer in a seat will do next, if the next move can be its own. */
export function computerMove(
  state: State,
  seat: Seat,
  strength: Strength,
  rules: Rules,
): Move | null {
  const { round, choices, cursor } = state;
  if (!round || state.dialog) return null;
  const { game, goldRun } = round;
  const { phase, since } = game;
  const side = sideOf(round, seat);
  if (goldRun)
    return runnerOf(round) === seat ? goldMove(state, round, goldRun, seat, strength) : null;
  const question = questionOf(game);
  const { knows, buzzAfter } = planOf(round, seat, strength, question);
  if (phase.name === 'buzzing' && buzzAfter !== null) {
    // A short time limit hurries it, as it would anyone.
    const hurry = Math.min(1, (rules.buzzSeconds ?? Infinity) / 15);
    return {
      at: since + Math.round(buzzAfter * hurry),
      intent: { type: 'buzz', seat, character: '' },
    };
  }
  if (phase.name === 'answering' && phase.side === side) {
    const guess = choices.find(
      (choice) => !looksLike(choice, question) && choice !== phase.passed?.typed,
    );
    return typing(state, knows ? question.answer : (guess ?? 'No idea'), since);
  }
  if (pickerOf(game) !== side) return null;
  const cell = chooseCell(game.owners, side, seededRandom(`${round.seed} ${game.owners.join()}`));
  const isDisputable = attemptsOf(game).some(
    (each) => each.side !== side && each.typed !== '' && !isUpheld(each),
  );
  const from = since + (isDisputable && rules.answering === 'typed' ? DISPUTING_MS : 0);
  return cursor === cell
    ? { at: from + PICKING_MS, intent: { type: 'pick', cell } }
    : { at: from + POINTING_MS, intent: { type: 'point', cell } };
}

export function earliest(moves: readonly (Move | null)[]): Move | null {
  return moves.reduce(
    (first, move) => (move && (!first || move.at < first.at) ? move : first),
    null,
  );
}

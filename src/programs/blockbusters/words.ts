import { itemAt } from '../../common/lists';
import { counted } from '../../common/text';
import { cellsNeeded } from '../../games/blockbusters/board';
import {
  questionOf,
  takerOf,
  winnerOf,
  type Answering,
  type Verdict,
} from '../../games/blockbusters/game';
import { isRunWon, type GoldRun } from '../../games/blockbusters/gold-run';
import { isAcross, LIVES, type Solo } from '../../games/blockbusters/solo';
import {
  contestant,
  matchWinner,
  runnerOf,
  sideOf,
  type Context,
  type MatchSettings,
  type Round,
  type Seat,
} from './state';

/** A Gold Run goes across, whichever way its runner played the last game. */
export function wayOf(round: Round, seat: Seat): 'across' | 'down' | 'waiting' {
  if (round.goldRun) return runnerOf(round) === seat ? 'across' : 'waiting';
  return sideOf(round, seat) === 'blue' ? 'across' : 'down';
}

export function buzzerLabel(context: Context, seat: Seat): string {
  return context.keyLabel(itemAt(context.records.buzzers, seat));
}

export function judgement({ outcome, overruled }: Verdict): string {
  if (overruled) return `Overruled: ${outcome === 'right' ? 'wrong' : 'right'}.`;
  return { right: 'Right!', wrong: 'Wrong.', late: 'Time up.' }[outcome];
}

export function answeringText(
  round: Round,
  { side, volunteered, passed }: Answering,
  settings: MatchSettings,
): string {
  const name = contestant(round, side, settings);
  if (passed) return `${passed.outcome === 'late' ? 'Time up' : 'Wrong'}. Over to ${name}.`;
  return `${name} ${volunteered ? 'buzzed' : 'must answer'}.`;
}

export function missedText({ game }: Round): string {
  return `Nobody takes it. The answer is ${questionOf(game).answer}.`;
}

export function verdictText(round: Round, verdict: Verdict, settings: MatchSettings): string {
  const taker = contestant(round, takerOf(verdict), settings);
  const prize = matchWinner(round, settings) === null ? 'game' : 'match';
  const result = winnerOf(round.game) ? `${taker} wins the ${prize}!` : `${taker} takes the cell.`;
  return `${judgement(verdict)} The answer is ${questionOf(round.game).answer}. ${result}`;
}

export function goldResultText(run: GoldRun): string {
  if (isRunWon(run)) return 'Gold all the way across!';
  return cellsNeeded(run.owners, 'blue') === Infinity ? 'The way is blocked.' : 'Time is up.';
}

export function soloVerdictText({ board, turns }: Solo): string {
  const last = turns.at(-1);
  return last ? `${last.isRight ? 'Right!' : 'It was'} ${itemAt(board, last.cell).answer}` : '';
}

/** It gives no question away. */
export function soloResultText(solo: Solo): string {
  const asked = solo.turns.length;
  return isAcross(solo)
    ? `Across in ${counted(asked, 'question')}`
    : `Not across, ${asked - LIVES} right`;
}

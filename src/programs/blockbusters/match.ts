import { itemAt } from '../../common/lists';
import { GAMES_TO_WIN_A_MATCH, winnerOf } from '../../games/blockbusters/game';
import { seatOf, SEATS, type Round, type Seat, type MatchSettings } from './state';

export function winsOf(round: Round, seat: Seat): number {
  const winner = winnerOf(round.game);
  return itemAt(round.earlierWins, seat) + (winner && seatOf(round, winner) === seat ? 1 : 0);
}

/** Under television rules, the seat that this game has made the winner of the match. */
export function matchWinner(round: Round, { rules }: MatchSettings): Seat | null {
  const winner = winnerOf(round.game);
  const seat = winner && seatOf(round, winner);
  return rules.television && seat !== null && winsOf(round, seat) >= GAMES_TO_WIN_A_MATCH
    ? seat
    : null;
}

/** Sides swap only after a game that was won, and a new match starts from nothing. */
export function tallyAfter(
  last: Round | null,
  settings: MatchSettings,
): Pick<Round, 'number' | 'earlierWins'> {
  if (!last || matchWinner(last, settings) !== null) return { number: 1, earlierWins: [0, 0] };
  return {
    number: last.number + (winnerOf(last.game) ? 1 : 0),
    earlierWins: SEATS.map((seat) => winsOf(last, seat)),
  };
}

/** The Gold Run is for whoever took the last cell of the match. */
export function runnerOf(round: Round): Seat {
  return seatOf(round, round.game.owners[round.game.cell] ?? 'blue');
}

import { itemAt, range } from '../../../common/lists';
import { seededRandom, shuffled } from '../../../common/random';
import { choosePage, dealBoard, pageCount, withPagePlayed } from '../../../games/blockbusters/deal';
import { GAMES_TO_WIN_A_MATCH, newGame, winnerOf } from '../../../games/blockbusters/game';
import { PAGE_SIZE, type QuestionFile } from '../../../questions/question';
import { sound, type Context, type Link, type Update } from '../../program';
import { followingSeed, placeInSeries } from '../../seeds';
import {
  BETWEEN_ANSWERS,
  seatOf,
  SEATS,
  type Records,
  type Round,
  type Seat,
  type Settings,
  type State,
} from '../state';

export const DEFAULT_FILE = 'STANDARD.DAT';

export function fileNamed(typed: string, files: readonly QuestionFile[]): QuestionFile | undefined {
  const wanted = typed.trim().toUpperCase();
  return files.find(({ name }) => name === wanted || name === `${wanted}.DAT`);
}

/** A kiosk may not have the usual file on offer. */
export function firstFile(files: readonly QuestionFile[]): string {
  return (fileNamed(DEFAULT_FILE, files) ?? files[0])?.name ?? DEFAULT_FILE;
}

export function winsOf(round: Round, seat: Seat): number {
  const winner = winnerOf(round.game);
  return itemAt(round.earlierWins, seat) + (winner && seatOf(round, winner) === seat ? 1 : 0);
}

/** Under television rules, the seat that this game has made the winner of the match. */
export function matchWinner(round: Round, { rules }: Settings): Seat | null {
  const winner = winnerOf(round.game);
  const seat = winner && seatOf(round, winner);
  return rules.television && seat !== null && winsOf(round, seat) >= GAMES_TO_WIN_A_MATCH
    ? seat
    : null;
}

/** `page` counts from 0 here, and from 1 in the link. */
export function linkTo(seed: string, file: string, page?: number): Link {
  return {
    seed,
    ...(file !== DEFAULT_FILE && { file }),
    ...(page !== undefined && { page: String(page + 1) }),
  };
}

/** A link cannot depend on what this browser has played, so its series has one order of pages. */
function linkedPage(pages: number, { seed = '', page }: Link): number {
  if (page !== undefined) return (Number(page) - 1) % pages;
  const { stem, round } = placeInSeries(seed);
  return itemAt(shuffled(range(pages), seededRandom(stem)), (round - 1) % pages);
}

function nextLink({ link, round }: State, file: string): Link | null {
  if (link?.seed === undefined) return null;
  if (round) return linkTo(followingSeed(link.seed), file);
  return (link.file ?? DEFAULT_FILE) === file ? link : linkTo(link.seed, file);
}

/** Sides swap only after a game that was won, and a new match starts from nothing. */
function tallyAfter(last: Round | null, settings: Settings): Pick<Round, 'number' | 'earlierWins'> {
  if (!last || matchWinner(last, settings) !== null) return { number: 1, earlierWins: [0, 0] };
  return {
    number: last.number + (winnerOf(last.game) ? 1 : 0),
    earlierWins: SEATS.map((seat) => winsOf(last, seat)),
  };
}

/** Deals a board from the named file. */
export function startRound(
  state: State,
  fileName: string,
  context: Context<Records>,
): Update<State, Records> {
  const file = fileNamed(fileName, context.files);
  if (!file || file.questions.length < PAGE_SIZE) {
    return {
      state: { ...state, dialog: { kind: 'noFile', name: fileName } },
      effects: [sound('refuse')],
    };
  }
  const link = nextLink(state, file.name);
  const seed = link?.seed ?? context.newSeed();
  const pages = pageCount(file.questions);
  const page = link
    ? linkedPage(pages, link)
    : choosePage(pages, context.records.played[file.name] ?? [], seededRandom(`page ${seed}`));
  const random = seededRandom(seed);
  const game = newGame(dealBoard(file.questions, page, random), random, context.now);
  const round: Round = {
    ...tallyAfter(state.round, context.records),
    game,
    file: file.name,
    page,
    pages,
    seed,
    picker: null,
    replaced: [],
    history: [],
    goldRun: null,
  };
  return {
    state: { ...BETWEEN_ANSWERS, round, link, cursor: game.cell, dialog: null },
    effects: [sound('select')],
    record: (records) => ({
      ...records,
      played: {
        ...records.played,
        [file.name]: withPagePlayed(pages, records.played[file.name] ?? [], page),
      },
    }),
  };
}

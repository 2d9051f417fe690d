import { seededRandom } from '../../../common/random';
import { choosePage, dealBoard, pageCount, withPagePlayed } from '../../../games/blockbusters/deal';
import { newGame } from '../../../games/blockbusters/game';
import { fileNamed } from '../../../questions/file-names';
import { PAGE_SIZE, type QuestionFile } from '../../../questions/question';
import { sound, type Context, type Update } from '../../program';
import { DEFAULT_FILE, linkedPage, nextLink } from '../links';
import { tallyAfter } from '../match';
import { BETWEEN_ANSWERS, type Records, type Round, type State } from '../state';

/** A kiosk may not have the usual file on offer. */
export function firstFile(files: readonly QuestionFile[]): string {
  return (fileNamed(DEFAULT_FILE, files) ?? files[0])?.name ?? DEFAULT_FILE;
}

export function playableFile(
  name: string,
  files: readonly QuestionFile[],
): QuestionFile | undefined {
  const file = fileNamed(name, files);
  return file && file.questions.length >= PAGE_SIZE ? file : undefined;
}

/** Deals a board from the named file. */
export function startRound(
  state: State,
  fileName: string,
  context: Context<Records>,
): Update<State, Records> {
  const file = playableFile(fileName, context.files);
  if (!file) {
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

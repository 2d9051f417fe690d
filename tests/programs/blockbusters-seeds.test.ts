import { expect, it } from 'vitest';
import { checksumOf } from '../../src/common/hash';
import { seededRandom } from '../../src/common/random';
import { choicesFor } from '../../src/games/blockbusters/deal';
import { blockbusters } from '../../src/programs/blockbusters/blockbusters';
import { SUPPLIED_FILES } from '../../src/runtime/catalogue';
import { goldRun, quiz } from '../support/blockbusters-situations';
import { question } from '../support/play';

/* The checksums were taken from the release before the judge learned plurals and numbers. */

const checksum = (data) => checksumOf(JSON.stringify(data).toLowerCase());

/** Answers that the judge and the lists tell apart in different ways. */
const ALIKE =
  `Pixel,Pixels,Pony,Ponies,Iceland,Ireland,Mouse,Mice,Million,Millions,1/2,0.5,Saint Lucia,
St Lucia,Sulfur,Sulphur,Sulfate,Sulfite,Grey,Gray`
    .split(/,\s*/)
    .map((answer, index) => ({ ...question(answer), text: `Question ${index}?` }));

it('gives every question the list that it has always had', () => {
  const lists = [...SUPPLIED_FILES.map((file) => file.read()), ALIKE].map((questions) =>
    questions.map((each) => choicesFor(each, questions, seededRandom(each.text))),
  );
  expect(lists.map(checksum)).toEqual([
    3405721553, 2794081981, 4178761141, 2940027441, 3756086665, 194102415,
  ]);
});

/** What the computer types, and how it is judged, against a person who never buzzes or answers. */
function computersGame(options) {
  const { activity } = quiz({ opponent: 'easy', ...options }).station;
  const seen = [];
  let { state } = activity;
  for (let now = 0; blockbusters.progress(state) !== 'over';) {
    const context = { ...activity.context(), now, newSeed: () => `at ${now}` };
    const { at, intent } = blockbusters.clock.deadline(state, context) ?? {
      at: now,
      intent: { type: 'confirm' },
    };
    now = Math.max(now, at);
    state = blockbusters.update(state, intent, { ...context, now }).state;
    const { cell, phase, board } = state.round.game;
    seen.push([now, cell, board[cell].answer, phase.typed, phase.outcome, state.choices]);
  }
  return seen;
}

it('gives a seed the game that it has always given', () => {
  const files = [{ name: 'STANDARD.DAT', questions: ALIKE }];
  const games = ['a', 'b', 'c'].flatMap((seed) => [
    computersGame({ seed, television: seed === 'c' }),
    computersGame({ seed, files, forgiveSlip: true }),
  ]);
  expect(games.map(checksum)).toEqual([
    1095284599, 172062003, 327576182, 778124122, 2595211428, 1330943465,
  ]);
});

it('gives a seed the Gold Run that it has always given', () => {
  const { board } = goldRun({ seed: 'gold' }).state.round.goldRun;
  expect(checksum(board.map(({ text, answer }) => [text, answer]))).toEqual(3616852583);
});

import { questionOf, winnerOf } from '../../src/games/blockbusters/game';
import { Bench } from './bench';

const NAME = 'WWWWWWWWWM';

/** A game at its first question. */
export function quiz({
  machine = 'st',
  opponent = null,
  names = [NAME, NAME],
  files = undefined,
  seed = 'quiz',
  ...rules
} = {}) {
  const data = {
    names,
    opponent,
    rules: { buzzSeconds: 15, typingSeconds: 20, forgiveSlip: false, ...rules },
    played: {},
  };
  const documents = new Map([['records/blockbusters', { version: 1, data }]]);
  return new Bench(`?game=blockbusters&seed=${seed}&machine=${machine}`, {
    documents,
    files,
  }).press('Enter', 'Enter');
}

export const gameOf = (bench) => bench.state.round.game;
export const give = (bench, text) => bench.wait(900).type(text).press('Enter');
export const giveRight = (bench) => give(bench, questionOf(gameOf(bench)).answer);

/** The first seat answers everything rightly, in the cells that Enter picks. */
export function winGame(bench) {
  while (!winnerOf(gameOf(bench))) {
    if (gameOf(bench).phase.name !== 'buzzing') bench.press('Enter');
    bench.runtime.send({ type: 'buzz', seat: 0, character: '' });
    bench.runtime.send({ type: 'judge', isRight: true });
  }
  return bench;
}

export function goldRun(options = {}) {
  return winGame(winGame(quiz({ television: true, ...options })).press('Enter')).press('Enter');
}

export function givePhrase(bench) {
  const { board, cell } = bench.press('Enter').state.round.goldRun;
  return bench.type(board[cell].answer).press('Enter');
}

const until = (bench, isDone) => (isDone(bench) ? bench : until(bench.wait(500), isDone));

export const BLOCKBUSTERS_SITUATIONS = {
  'blockbusters passed across': (machine) =>
    give(quiz({ machine, television: true }).press('q'), 'no')
      .wait(900)
      .type('B'),
  'blockbusters missed': (machine) =>
    give(give(quiz({ machine, television: true }).press('q'), 'no'), 'W'.repeat(60)),
  'blockbusters whose answer': (machine) =>
    give(
      give(quiz({ machine, television: true }).press('q'), 'W'.repeat(60)),
      'W'.repeat(60),
    ).press('Ctrl+u'),
  'blockbusters aloud and passed': (machine) =>
    quiz({ machine, answering: 'aloud', television: true }).press('p', 'w'),
  'blockbusters gold run refused': (machine) =>
    goldRun({ machine }).press('Enter').type('W'.repeat(60)).press('Enter'),
  'blockbusters computer typing': (machine) =>
    until(quiz({ machine, opponent: 'hard' }), ({ state }) => state.typed.length > 1),
  'blockbusters choices': (machine) => quiz({ machine, answering: 'chosen' }).press('p'),
  'blockbusters aloud': (machine) => quiz({ machine, answering: 'aloud' }).press('p', 'Enter'),
  'blockbusters buzzer keys': (machine) =>
    giveRight(quiz({ machine }).press('q')).press('F10', 'ArrowLeft').click('Buzzer keys...'),
  'blockbusters gold run start': (machine) => goldRun({ machine }),
  'blockbusters gold run clue': (machine) =>
    givePhrase(givePhrase(goldRun({ machine })))
      .press('Enter', 'Escape', 'Enter')
      .type('so'),
  'blockbusters gold run over': (machine) => goldRun({ machine }).press('Enter').wait(60_000),
  'blockbusters linked file missing': (machine) =>
    new Bench(`?game=blockbusters&seed=a&file=WWWWWWWW.DAT&machine=${machine}`),
};

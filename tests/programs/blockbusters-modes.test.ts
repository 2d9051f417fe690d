import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random';
import { pickerOf, questionOf, winnerOf } from '../../src/games/blockbusters/game';
import { initialOf } from '../../src/questions/question';
import { SUPPLIED_FILES } from '../../src/runtime/supplied-files';
import { Bench } from '../support/bench';
import {
  gameOf,
  give,
  givePhrase,
  giveRight,
  goldRun,
  quiz,
  winGame,
} from '../support/blockbusters-situations';

const names = ['Ann', 'Bob'];
const ownerOf = (bench) => gameOf(bench).owners[gameOf(bench).cell];
const ONE_PAGE = [{ name: 'STANDARD.DAT', questions: SUPPLIED_FILES[0].read().slice(0, 20) }];
const quizmasterView = ({ runtime: { activity } }) =>
  activity.program.quizmasterView(activity.state, activity.context());

function hostPresses(bench, ...labels) {
  for (const label of labels) {
    const control = quizmasterView(bench)
      .groups.flatMap(({ controls }) => controls)
      .find((each) => each.label === label);
    expect(control.disabled).toBeFalsy();
    bench.runtime.send(control.intent);
  }
  return bench;
}

describe('after a wrong answer', () => {
  test('the panel does not seem to call the right answer wrong', () => {
    const bench = give(quiz({ names }).press('q'), 'no');
    expect(bench.text).toContain(`Wrong. It was ${questionOf(gameOf(bench)).answer}`);
  });

  test('television rules show that the question has passed across', () => {
    const bench = give(quiz({ names, television: true }).press('q'), 'no');
    const { nodes } = bench.runtime.view().screen;
    expect(JSON.stringify(nodes.find(({ id }) => id === 'prompt'))).toContain('Over to Bob:');
  });
});

test.each(['st', 'z88'])(
  'the Gold Run is signed across for a white runner on the %s',
  (machine) => {
    const { text } = goldRun({ machine, names });
    expect(text).toMatch(/Ann\s+(plays white, )?across/);
    expect(text).not.toMatch(/\bdown\b/);
  },
);

describe('the computer opponent', () => {
  test('is offered on the first screen, at three strengths', () => {
    const bench = new Bench('?game=blockbusters').press('Enter');
    expect([1, 2, 3, 4].map(() => bench.press('c').records.opponent)).toEqual([
      'easy',
      'fair',
      'hard',
      null,
    ]);
  });

  test('buzzes after a human delay, types a letter at a time, and wins against a silent player', () => {
    const bench = quiz({ opponent: 'hard', names });
    expect(gameOf(bench.wait(2000)).phase.name).toBe('buzzing');
    const typed = new Set();
    for (let turn = 0; turn < 9000 && !winnerOf(gameOf(bench)); turn++) {
      if (pickerOf(gameOf(bench)) === 'blue') bench.press('Enter');
      bench.time += 130;
      bench.runtime.tick();
      typed.add(bench.state.typed.length);
    }
    expect(winnerOf(gameOf(bench))).toBe('white');
    expect([...typed]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  });

  test('cannot be typed for, and leaves both buzzer keys to the player', () => {
    const bench = quiz({ opponent: 'hard', names });
    expect(gameOf(quiz({ opponent: 'hard' }).press('p')).phase.side).toBe('blue');
    while (bench.state.typed === '') bench.wait(100);
    bench.isCareful = false;
    expect(bench.type('zzz').press('Enter').state.typed).toBe('B');
  });

  test('demonstrates a whole game by itself', () => {
    const bench = new Bench('?game=blockbusters');
    const { activity } = bench.runtime;
    const next = () => activity.program.autoplay(activity.state, activity.context());
    for (let move = next(); move; move = next()) {
      bench.time += move.after;
      bench.runtime.send(move.intent);
    }
    expect(winnerOf(gameOf(bench))).not.toBeNull();
  });
});

describe('television rules', () => {
  test('a wrong answer passes across, unrevealed', () => {
    const bench = give(quiz({ television: true, names }).press('q'), 'no');
    expect(bench.text).toContain('Over to Bob');
    expect(bench.text + bench.spoken).not.toContain(questionOf(gameOf(bench)).answer);
    expect(ownerOf(giveRight(bench))).toBe('white');
  });

  test.each([
    ['both are wrong', (bench) => give(give(bench.press('q'), 'no'), 'no')],
    ['nobody buzzes', (bench) => bench.wait(15_000)],
    ['both run out of time', (bench) => bench.press('p').wait(41_000)],
  ])('when %s, the letter gets a new question, and never the same one twice', (_, miss) => {
    const bench = quiz({ television: true });
    const asked = [questionOf(gameOf(bench))];
    for (let turn = 0; turn < 6; turn++) asked.push(questionOf(gameOf(miss(bench).press('Enter'))));
    expect(new Set(asked.map(({ text }) => text)).size).toBe(7);
    expect(new Set(asked.map(initialOf))).toEqual(new Set('B'));
    expect(ownerOf(bench)).toBeNull();
  });

  test('with no question left, the first wrong answer loses the cell', () => {
    expect(
      ownerOf(give(give(quiz({ television: true, files: ONE_PAGE }).press('q'), 'no'), 'no')),
    ).toBe('white');
    expect(gameOf(quiz({ television: true, files: ONE_PAGE }).press('n')).phase.name).toBe(
      'answering',
    );
  });

  test('a wrong answer that has passed across can still be overruled', () => {
    expect(ownerOf(give(quiz({ television: true }).press('q'), 'no').press('Ctrl+u'))).toBe('blue');
  });

  test('no order of buzz, answer and time-out is a dead end', () => {
    const random = seededRandom('television');
    const moves = [
      (b) => b.press('q'),
      (b) => b.press('p'),
      (b) => give(b, 'no'),
      giveRight,
      (b) => b.wait(20_000),
      (b) => b.press('Enter'),
    ];
    const bench = quiz({ television: true });
    for (let turn = 0; turn < 600 && !winnerOf(gameOf(bench)); turn++)
      moves[random(moves.length)](bench);
    expect(winnerOf(gameOf(bench))).not.toBeNull();
  });

  test('the first to two games wins the match, and plays the Gold Run', () => {
    const bench = winGame(quiz({ television: true, names }));
    expect(bench.text).toContain('Ann wins! Enter for game 2');
    expect(winGame(bench.press('Enter')).text).toContain('Ann wins the match');
    expect(bench.press('Enter').text).toContain('The Gold Run, for Ann');
  });
});

describe('the Gold Run', () => {
  test('five right answers cross it, and a new match starts from nothing', () => {
    const bench = goldRun();
    for (let cell = 0; cell < 5; cell++) givePhrase(bench);
    expect(bench.text).toContain('Gold all the way across');
    expect(bench.wait(1000).press('Enter').state.round).toMatchObject({
      number: 1,
      earlierWins: [0, 0],
      goldRun: null,
    });
  });

  test('passes block the way', () => {
    const bench = goldRun();
    for (const row of [1, 2, 3, 4]) bench.click(new RegExp(`column 1 row ${row}`), 'Pass');
    expect(bench.text).toContain('The way is blocked');
  });

  test('it lasts 60 seconds from the first pick', () => {
    const bench = goldRun().wait(99_000).press('Enter').wait(59_999);
    expect(bench.text).not.toContain('Time is up');
    expect(bench.wait(1).text).toContain('Time is up');
  });
});

describe('a quizmaster', () => {
  const aloud = (rules = {}) => quiz({ answering: 'aloud', names, ...rules });
  const projected = (bench) =>
    [bench.text, bench.runtime.view().screen.status, ...bench.spoken].join();

  test('sees the answer and who buzzed, and the projected screen does not', () => {
    const bench = aloud().press('p').wait(600_000);
    const { answer } = questionOf(gameOf(bench));
    expect(quizmasterView(bench).facts).toEqual(
      expect.arrayContaining([{ label: 'Answering', text: 'Bob' }]),
    );
    expect(JSON.stringify(quizmasterView(bench).facts)).toContain(answer);
    expect(projected(bench)).not.toContain(answer);
    expect(ownerOf(hostPresses(bench, 'Right'))).toBe('white');
  });

  test('can skip a question and undo a verdict, also after a reload', () => {
    const bench = aloud();
    const first = questionOf(gameOf(bench));
    hostPresses(bench, 'Skip', 'Next question', 'Ann buzzed', 'Wrong');
    expect(questionOf(gameOf(bench))).not.toEqual(first);
    expect(ownerOf(bench)).toBe('white');
    const later = bench.reloaded('?game=blockbusters&seed=quiz');
    expect(ownerOf(hostPresses(later, 'Undo'))).toBeNull();
    expect(ownerOf(hostPresses(later, 'Right'))).toBe('blue');
  });

  test('can pass a Gold Run clue, and take a verdict back', () => {
    const bench = hostPresses(goldRun({ answering: 'aloud' }), 'Start', 'Skip');
    expect(bench.text).toContain('blocked');
    expect(hostPresses(bench, 'Undo', 'Right').state.round.goldRun.owners.filter(Boolean)).toEqual([
      'blue',
    ]);
  });

  test('with one screen judges, and a wrong answer passes across unless it was revealed', () => {
    expect(aloud({ television: true }).press('q', 'w').text).toContain('Over to Bob');
    const bench = aloud({ television: true }).press('q');
    expect(projected(bench.press('Enter'))).toContain(questionOf(gameOf(bench)).answer);
    expect(gameOf(bench.press('w')).phase.name).toBe('missed');
  });
});

test('answers to choose from all have the initial, and one is right', () => {
  const bench = quiz({ answering: 'chosen' }).press('q');
  const { choices } = bench.state;
  expect(choices.map((answer) => initialOf({ text: '', answer }))).toEqual([...'BBBB']);
  expect(ownerOf(bench.press(String(choices.indexOf(questionOf(gameOf(bench)).answer) + 1)))).toBe(
    'blue',
  );
});

test('the buzzer keys can be changed, to two different keys', () => {
  const bench = new Bench('?game=blockbusters')
    .press('Enter', 'F10', 'ArrowLeft')
    .click('Buzzer keys...')
    .press('a', 'a', 'l', 'Enter');
  expect(bench.text).toContain('Player 1: A   Player 2: L');
  expect(gameOf(bench.press('q', 'l')).phase.side).toBe('white');
});

describe('a copied link', () => {
  const linkFrom = (bench) => bench.press('F10').click('Copy link').effects.at(-1).link;
  const opened = (link, options?) =>
    new Bench(`?game=blockbusters&${new URLSearchParams(link)}`, options);

  test('gives a friend the same board, from any supplied file', () => {
    const bench = new Bench('?game=blockbusters').click('CHESS.DAT').press('Enter');
    expect(gameOf(opened(linkFrom(bench))).board).toEqual(gameOf(bench).board);
  });

  test('names a file that it lacks, and plays once the file is there', () => {
    const link = { seed: 'a', file: 'CLASS4.DAT', page: '1' };
    const bench = opened(link);
    expect(bench.text).toMatch(/needs the file\s+CLASS4.DAT/);
    bench.files = [{ ...ONE_PAGE[0], name: 'CLASS4.DAT' }];
    bench.runtime.send({ type: 'system/openFile', name: 'CLASS4.DAT' });
    expect(gameOf(bench).board).toEqual(gameOf(opened(link, { files: bench.files })).board);
  });

  test('keeps its meaning', () => {
    expect(
      gameOf(opened({ seed: 'pinned', file: 'MATHS.DAT', page: '3' }))
        .board.map(initialOf)
        .join(''),
    ).toMatchInlineSnapshot(`"CFBSDPATQVPGNKILOEMH"`);
  });
});

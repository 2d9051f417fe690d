import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random';
import { pickerOf, questionOf, winnerOf } from '../../src/games/blockbusters/game';
import { initialOf } from '../../src/questions/question';
import { SUPPLIED_FILES } from '../../src/runtime/catalogue';
import { Rig } from '../support/rig';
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
const ownerOf = (rig) => gameOf(rig).owners[gameOf(rig).cell];
const ONE_PAGE = [{ name: 'STANDARD.DAT', questions: SUPPLIED_FILES[0].read().slice(0, 20) }];
const quizmasterView = ({ station: { activity } }) =>
  activity.program.quizmasterView(activity.state, activity.context());

function hostPresses(rig, ...labels) {
  for (const label of labels) {
    const control = quizmasterView(rig)
      .groups.flatMap(({ controls }) => controls)
      .find((each) => each.label === label);
    expect(control.disabled).toBeFalsy();
    rig.station.send(control.intent);
  }
  return rig;
}

describe('after a wrong answer', () => {
  test('the panel does not seem to call the right answer wrong', () => {
    const rig = give(quiz({ names }).press('q'), 'no');
    expect(rig.text).toContain(`Wrong. It was ${questionOf(gameOf(rig)).answer}`);
  });

  test('television rules show that the question has passed across', () => {
    const rig = give(quiz({ names, television: true }).press('q'), 'no');
    const { nodes } = rig.station.view().screen;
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
    const rig = new Rig('?game=blockbusters').press('Enter');
    expect([1, 2, 3, 4].map(() => rig.press('c').records.opponent)).toEqual([
      'easy',
      'fair',
      'hard',
      null,
    ]);
  });

  test('buzzes after a human delay, types a letter at a time, and wins against a silent player', () => {
    const rig = quiz({ opponent: 'hard', names });
    expect(gameOf(rig.wait(2000)).phase.name).toBe('buzzing');
    const typed = new Set();
    for (let turn = 0; turn < 9000 && !winnerOf(gameOf(rig)); turn++) {
      if (pickerOf(gameOf(rig)) === 'blue') rig.press('Enter');
      rig.time += 130;
      rig.station.tick();
      typed.add(rig.state.typed.length);
    }
    expect(winnerOf(gameOf(rig))).toBe('white');
    expect([...typed]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  });

  test('cannot be typed for, and leaves both buzzer keys to the player', () => {
    const rig = quiz({ opponent: 'hard', names });
    expect(gameOf(quiz({ opponent: 'hard' }).press('p')).phase.side).toBe('blue');
    while (rig.state.typed === '') rig.wait(100);
    rig.isCareful = false;
    expect(rig.type('zzz').press('Enter').state.typed).toBe('B');
  });

  test('demonstrates a whole game by itself', () => {
    const rig = new Rig('?game=blockbusters');
    const { activity } = rig.station;
    const next = () => activity.program.autoplay(activity.state, activity.context());
    for (let move = next(); move; move = next()) {
      rig.time += move.after;
      rig.station.send(move.intent);
    }
    expect(winnerOf(gameOf(rig))).not.toBeNull();
  });
});

describe('television rules', () => {
  test('a wrong answer passes across, unrevealed', () => {
    const rig = give(quiz({ television: true, names }).press('q'), 'no');
    expect(rig.text).toContain('Over to Bob');
    expect(rig.text + rig.spoken).not.toContain(questionOf(gameOf(rig)).answer);
    expect(ownerOf(giveRight(rig))).toBe('white');
  });

  test.each([
    ['both are wrong', (rig) => give(give(rig.press('q'), 'no'), 'no')],
    ['nobody buzzes', (rig) => rig.wait(15_000)],
    ['both run out of time', (rig) => rig.press('p').wait(41_000)],
  ])('when %s, the letter gets a new question, and never the same one twice', (_, miss) => {
    const rig = quiz({ television: true });
    const asked = [questionOf(gameOf(rig))];
    for (let turn = 0; turn < 6; turn++) asked.push(questionOf(gameOf(miss(rig).press('Enter'))));
    expect(new Set(asked.map(({ text }) => text)).size).toBe(7);
    expect(new Set(asked.map(initialOf))).toEqual(new Set('B'));
    expect(ownerOf(rig)).toBeNull();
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
    const rig = quiz({ television: true });
    for (let turn = 0; turn < 600 && !winnerOf(gameOf(rig)); turn++)
      moves[random(moves.length)](rig);
    expect(winnerOf(gameOf(rig))).not.toBeNull();
  });

  test('the first to two games wins the match, and plays the Gold Run', () => {
    const rig = winGame(quiz({ television: true, names }));
    expect(rig.text).toContain('Ann wins! Enter for game 2');
    expect(winGame(rig.press('Enter')).text).toContain('Ann wins the match');
    expect(rig.press('Enter').text).toContain('The Gold Run, for Ann');
  });
});

describe('the Gold Run', () => {
  test('five right answers cross it, and a new match starts from nothing', () => {
    const rig = goldRun();
    for (let cell = 0; cell < 5; cell++) givePhrase(rig);
    expect(rig.text).toContain('Gold all the way across');
    expect(rig.wait(1000).press('Enter').state.round).toMatchObject({
      number: 1,
      earlierWins: [0, 0],
      goldRun: null,
    });
  });

  test('passes block the way', () => {
    const rig = goldRun();
    for (const row of [1, 2, 3, 4]) rig.click(new RegExp(`column 1 row ${row}`), 'Pass');
    expect(rig.text).toContain('The way is blocked');
  });

  test('it lasts 60 seconds from the first pick', () => {
    const rig = goldRun().wait(99_000).press('Enter').wait(59_999);
    expect(rig.text).not.toContain('Time is up');
    expect(rig.wait(1).text).toContain('Time is up');
  });
});

describe('a quizmaster', () => {
  const aloud = (rules = {}) => quiz({ answering: 'aloud', names, ...rules });
  const projected = (rig) => [rig.text, rig.station.view().screen.status, ...rig.spoken].join();

  test('sees the answer and who buzzed, and the projected screen does not', () => {
    const rig = aloud().press('p').wait(600_000);
    const { answer } = questionOf(gameOf(rig));
    expect(quizmasterView(rig).facts).toEqual(
      expect.arrayContaining([{ label: 'Answering', text: 'Bob' }]),
    );
    expect(JSON.stringify(quizmasterView(rig).facts)).toContain(answer);
    expect(projected(rig)).not.toContain(answer);
    expect(ownerOf(hostPresses(rig, 'Right'))).toBe('white');
  });

  test('can skip a question and undo a verdict, also after a reload', () => {
    const rig = aloud();
    const first = questionOf(gameOf(rig));
    hostPresses(rig, 'Skip', 'Next question', 'Ann buzzed', 'Wrong');
    expect(questionOf(gameOf(rig))).not.toEqual(first);
    expect(ownerOf(rig)).toBe('white');
    const later = rig.reloaded('?game=blockbusters&seed=quiz');
    expect(ownerOf(hostPresses(later, 'Undo'))).toBeNull();
    expect(ownerOf(hostPresses(later, 'Right'))).toBe('blue');
  });

  test('can pass a Gold Run clue, and take a verdict back', () => {
    const rig = hostPresses(goldRun({ answering: 'aloud' }), 'Start', 'Skip');
    expect(rig.text).toContain('blocked');
    expect(hostPresses(rig, 'Undo', 'Right').state.round.goldRun.owners.filter(Boolean)).toEqual([
      'blue',
    ]);
  });

  test('with one screen judges, and a wrong answer passes across unless it was revealed', () => {
    expect(aloud({ television: true }).press('q', 'w').text).toContain('Over to Bob');
    const rig = aloud({ television: true }).press('q');
    expect(projected(rig.press('Enter'))).toContain(questionOf(gameOf(rig)).answer);
    expect(gameOf(rig.press('w')).phase.name).toBe('missed');
  });
});

test('answers to choose from all have the initial, and one is right', () => {
  const rig = quiz({ answering: 'chosen' }).press('q');
  const { choices } = rig.state;
  expect(choices.map((answer) => initialOf({ text: '', answer }))).toEqual([...'BBBB']);
  expect(ownerOf(rig.press(String(choices.indexOf(questionOf(gameOf(rig)).answer) + 1)))).toBe(
    'blue',
  );
});

test('the buzzer keys can be changed, to two different keys', () => {
  const rig = new Rig('?game=blockbusters')
    .press('Enter', 'F10', 'ArrowLeft')
    .click('Buzzer keys...')
    .press('a', 'a', 'l', 'Enter');
  expect(rig.text).toContain('Player 1: A   Player 2: L');
  expect(gameOf(rig.press('q', 'l')).phase.side).toBe('white');
});

describe('a copied link', () => {
  const linkFrom = (rig) => rig.press('F10').click('Copy link').effects.at(-1).link;
  const opened = (link, options?) =>
    new Rig(`?game=blockbusters&${new URLSearchParams(link)}`, options);

  test('gives a friend the same board, from any supplied file', () => {
    const rig = new Rig('?game=blockbusters').click('CHESS.DAT').press('Enter');
    expect(gameOf(opened(linkFrom(rig))).board).toEqual(gameOf(rig).board);
  });

  test('names a file that it lacks, and plays once the file is there', () => {
    const link = { seed: 'a', file: 'CLASS4.DAT', page: '1' };
    const rig = opened(link);
    expect(rig.text).toMatch(/needs the file\s+CLASS4.DAT/);
    rig.files = [{ ...ONE_PAGE[0], name: 'CLASS4.DAT' }];
    rig.station.send({ type: 'system/openFile', name: 'CLASS4.DAT' });
    expect(gameOf(rig).board).toEqual(gameOf(opened(link, { files: rig.files })).board);
  });

  test('keeps its meaning', () => {
    expect(
      gameOf(opened({ seed: 'pinned', file: 'MATHS.DAT', page: '3' }))
        .board.map(initialOf)
        .join(''),
    ).toMatchInlineSnapshot(`"CFBSDPATQVPGNKILOEMH"`);
  });
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/common/random';
import {
  DEFAULT_RULES,
  newGame,
  pickerOf,
  step,
  winnerOf,
} from '../../../src/games/blockbusters/game';
import { forAll, question } from '../../support/play';

const play = (game, ...actions) =>
  actions.reduce((now, action) => step(now, action, DEFAULT_RULES, 0), game);
const OPEN = play(newGame(Array(20).fill(question('Bee')), seededRandom(''), 0), { type: 'open' });
const ACTIONS = {
  blue: { type: 'buzz', side: 'blue' },
  white: { type: 'buzz', side: 'white' },
  nobody: { type: 'nobodyKnows', chosen: 'white' },
  right: { type: 'answer', typed: 'Bee', isRight: true },
  wrong: { type: 'answer', typed: 'Wasp', isRight: false },
  late: { type: 'timeUp', typed: 'Bee' },
  overrule: { type: 'overrule', side: 'blue' },
};
const playNamed = (game, names) => play(game, ...names.map((name) => ACTIONS[name]));

it.each([
  ['rule 4: a right answer takes the cell and the pick', 'blue right', 'blue'],
  ['rule 6: the first buzz wins', 'white blue right', 'white'],
  ['rule 7: the chosen contestant must answer', 'nobody blue right', 'white'],
  ['rule 8: a wrong answer gives the cell away', 'blue wrong', 'white'],
  ['rule 8: so does running out of time', 'white late', 'blue'],
  ['rule 8: there is no second try', 'blue wrong blue right', 'white'],
  ['rule 9: a verdict can be overruled', 'blue wrong overrule', 'blue'],
  ['rule 9: overruling twice restores it', 'blue wrong overrule overrule', 'white'],
])('%s', (_, names, taker) => {
  const game = playNamed(OPEN, names.split(' '));
  expect([game.owners[0], pickerOf(game)]).toEqual([taker, taker]);
});

it('rule 4: a taken cell cannot be picked', () => {
  const game = playNamed(OPEN, ['blue', 'right']);
  expect(play(game, { type: 'pick', cell: 0 })).toBe(game);
});

it('every order of five buzzes, answers and time-outs leaves a way to the next question', () => {
  let games = [OPEN];
  for (let depth = 0; depth < 5; depth++) {
    games = games.flatMap((game) => Object.values(ACTIONS).map((action) => play(game, action)));
  }
  const outcomes = games.map((game) => {
    const next = play(game, ACTIONS.nobody, ACTIONS.late, { type: 'pick', cell: 1 });
    return `${next.phase.name} on ${next.cell}, ${next.owners.filter(Boolean).length} taken`;
  });
  expect(new Set(outcomes)).toEqual(new Set(['buzzing on 1, 1 taken']));
});

it('any play ends with a winner within twenty questions, and then nobody picks', () => {
  const turn = fc.tuple(
    fc.array(fc.constantFrom(...Object.keys(ACTIONS)), { maxLength: 4 }),
    fc.nat(),
  );
  forAll(fc.array(turn, { minLength: 20, maxLength: 20 }), (turns) => {
    const end = turns.reduce((game, [names, choice]) => {
      if (winnerOf(game)) return game;
      const judged = playNamed(game, [...names, 'nobody', 'late']);
      const free = [...judged.owners.keys()].filter((cell) => !judged.owners[cell]);
      return play(judged, { type: 'pick', cell: free[choice % free.length] });
    }, OPEN);
    expect(winnerOf(end)).not.toBeNull();
    expect(pickerOf(end)).toBeNull();
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { feedbackFor } from '../../../src/games/codebreaker/game';
import { advise, cluesFrom, reviewOf, solve } from '../../../src/games/codebreaker/solver';
import { forAll } from '../../support/play';

const digits = (text) => [...text].map(Number);
const codesOf = (level) =>
  Array.from({ length: level ** 4 }, (_, n) =>
    digits(n.toString(level).padStart(4, '0')).map((digit) => digit + 1),
  );

function groupsOf(codes, guess) {
  const groups = new Map();
  for (const code of codes) {
    const { rightColumn, wrongColumn } = feedbackFor(code, guess);
    const reply = 5 * rightColumn + wrongColumn;
    (groups.get(reply) ?? groups.set(reply, []).get(reply)).push(code);
  }
  return [...groups.values()];
}

/** The solver sees only clues, so codes with the same replies share their game so far. */
function linesNeeded(level, codes, clues = []) {
  const { guess, possible } = advise(level, clues);
  expect(possible).toBe(codes.length);
  return groupsOf(codes, guess).flatMap((group) => {
    const next = [...clues, ...cluesFrom(group[0], [guess])];
    return next.at(-1).rightColumn === 4 ? [next.length] : linesNeeded(level, group, next);
  });
}

describe('the solver', () => {
  it.each([
    [4, '1123', 919, 4],
    [5, '1122', 2563, 5],
    [6, '1122', 5801, 5],
    [7, '1234', 11_613, 6],
    [8, '1234', 21_230, 6],
  ])('opens level %i with %s and cracks it all in %i lines, %i at worst', (level, ...known) => {
    const lines = linesNeeded(level, codesOf(level));
    expect(lines).toHaveLength(level ** 4);
    const opening = advise(level, []).guess.join('');
    expect([opening, lines.reduce((a, b) => a + b), Math.max(...lines)]).toEqual(known);
  });

  it('agrees with a search that takes no short cuts, after any guesses', () => {
    const codes = codesOf(5);
    const anyCode = fc.constantFrom(...codes);
    const games = fc.tuple(anyCode, fc.array(anyCode, { minLength: 1, maxLength: 5 }));
    const check = ([code, guesses]) => {
      const possible = guesses.reduce(
        (left, guess) => groupsOf(left, guess).find((group) => group.includes(code)),
        codes,
      );
      const candidates = guesses.length === 5 ? possible : [...possible, ...codes];
      const worst = candidates.map((guess) =>
        Math.max(...groupsOf(possible, guess).map(({ length }) => length)),
      );
      expect(advise(5, cluesFrom(code, guesses))).toEqual({
        guess: candidates[worst.indexOf(Math.min(...worst))],
        possible: possible.length,
      });
    };
    forAll(games, check, 40);
  });

  it('spends the last line on a code that can win', () => {
    const after = (lines) =>
      advise(8, cluesFrom(digits('1118'), Array(lines).fill(digits('1112'))));
    const canWin = ({ guess }) => feedbackFor(guess, digits('1112')).rightColumn === 3;
    expect([canWin(after(4)), canWin(after(5))]).toEqual([false, true]);
  });
});

describe('the review', () => {
  it('counts the codes left and names the lines that a guess contradicts', () => {
    const code = digits('3456');
    const guesses = ['1111', '2222', '1333', '1233', '3456'].map(digits);
    const { codes, player, solver } = reviewOf({ level: 6, code, guesses });
    expect([codes, ...player.map(({ left }) => left)]).toEqual([1296, 625, 256, 27, 27, 1]);
    expect(player.map(({ contradicts }) => contradicts)).toEqual([[], [], [1], [1, 2, 3], []]);
    expect(solver.map(({ guess }) => guess)).toEqual(solve(6, code));
    expect([solver[0].guess, solver.at(-1).guess]).toEqual([digits('1122'), code]);
  });
});

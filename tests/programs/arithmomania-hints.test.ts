import { beforeAll, describe, expect, it } from 'vitest';
import { pick, seededRandom, shuffled } from '../../src/common/random';
import { wrap } from '../../src/common/wrap';
import { newGame, positionOf, step } from '../../src/games/arithmomania/game';
import { formatPuzzle, parsePuzzle } from '../../src/games/arithmomania/puzzle';
import { generatePuzzle } from '../../src/games/arithmomania/solver';
import { hintsFor } from '../../src/programs/arithmomania/hints';
import { FRACTION_PUZZLE, TWO_WAY_PUZZLE } from '../support/play';

const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const OPERATIONS = {
  a: (x, y) => x + y,
  s: (x, y) => x - y,
  m: (x, y) => x * y,
  d: (x, y) => x / y,
};
const cellsOf = (line) => [0, 1, 2].map((n) => (line < 3 ? 3 * line + n : line - 3 + 3 * n));
const CELLS_OF = [0, 1, 2, 3, 4, 5].map(cellsOf);

// Floating point and backtracking over cells: nothing here is shared with the game's solver.
function valueOf(signs, line, grid) {
  const [a, b, c] = CELLS_OF[line];
  return OPERATIONS[signs[2 * line + 1]](OPERATIONS[signs[2 * line]](grid[a], grid[b]), grid[c]);
}
const holds = ({ signs, results }, line, grid) =>
  Math.abs(valueOf(signs, line, grid) - results[line]) < 1e-9;

function completions(grid, cells, isSound) {
  if (cells.length === 0) return [grid];
  const [cell, ...rest] = cells;
  const options = grid[cell]
    ? [grid]
    : NINE.filter((n) => !grid.includes(n)).map((n) => grid.with(cell, n));
  return options
    .filter((each) => isSound(each, cell))
    .flatMap((each) => completions(each, rest, isSound));
}

const bruteForce = (puzzle) =>
  completions(Array(9).fill(0), [0, 1, 2, 3, 4, 5, 6, 7, 8], (grid, cell) =>
    CELLS_OF.every((cells, line) => cells[2] !== cell || holds(puzzle, line, grid)),
  );

const agrees = (grid) => (solution) => grid.every((n, cell) => !n || n === solution[cell]);
const digitsIn = (text) => text.match(/\d/g).map(Number);
const PLACES = { left: 0, top: 0, middle: 1, right: 2, bottom: 2 };

/** Each sentence that a hint can be, and what would make it true. */
const CLAIMS = [
  [
    /^LINE can only be (.*), in some order\.$/,
    ({ all, cells }, sets) =>
      all((s) =>
        sets.split(', or ').some((set) => cells.every((c) => digitsIn(set).includes(s[c]))),
      ),
  ],
  [
    /^LINE must use (.*), so no other (?:row|column) can\.$/,
    ({ all, cells }, list) => all((s) => digitsIn(list).every((n) => cells.includes(s.indexOf(n)))),
  ],
  [
    /^for LINE to work, its (\w+) gap (must|cannot) be (.*)\.$/,
    ({ all, cells, grid }, place, verb, list) =>
      !grid[cells[PLACES[place]]] &&
      all((s) => digitsIn(list).includes(s[cells[PLACES[place]]]) === (verb === 'must')),
  ],
  [/^trying (\d) in CELL leads to a dead end\.$/, ({ all, cell }, n) => all((s) => s[cell] !== +n)],
  [
    /^work out LINE: only one number can go in its (\w+) gap\.$/,
    ({ same, cells, grid }, place) =>
      !grid[cells[PLACES[place]]] && same((s) => s[cells[PLACES[place]]]),
  ],
  [/^only one number is left for CELL\.$/, ({ same, cell }) => same((s) => s[cell])],
  [/^only one gap is left for the (\d)\.$/, ({ same }, n) => same((s) => s.indexOf(+n))],
  [
    /^LINE does not come to (-?\d+)\.$/,
    ({ puzzle, line, cells, grid }, result) =>
      +result === puzzle.results[line] && cells.every((c) => grid[c]) && !holds(puzzle, line, grid),
  ],
  [
    /^the numbers left cannot make LINE come to (-?\d+)\.$/,
    ({ puzzle, line, cells, grid }, result) =>
      +result === puzzle.results[line] &&
      !completions(grid, cells, () => true).some((g) => holds(puzzle, line, g)),
  ],
  [
    /^the table cannot be finished with your numbers as they are\.$/,
    ({ open }) => open.length === 0,
  ],
  [/^there is more than one solution, so you have a choice\.$/, ({ open }) => open.length > 1],
  [/^CELL must be (\d)\.$/, ({ all, cell }, n) => all((s) => s[cell] === +n)],
  [/^CELL can be (\d)\.$/, ({ open, cell }, n) => open.some((s) => s[cell] === +n)],
  [
    /^the (\d) in CELL is wrong\. delete it\.$/,
    ({ all, cell, grid }, n) => grid[cell] === +n && all((s) => s[cell] !== +n),
  ],
  [
    /^the (\d) in CELL does not go with the rest\. delete it\.$/,
    ({ open, cell, grid }, n) => grid[cell] === +n && open.length === 0,
  ],
];

function read(text) {
  const named = {};
  const form = text
    .toLowerCase()
    .replace(/^(now|so) /, '')
    .replace(/row (\d) column (\d)/, (_, row, column) => {
      named.cell = 3 * (row - 1) + (column - 1);
      return 'CELL';
    })
    .replace(/(row|column) (\d)/, (_, kind, n) => {
      named.line = n - 1 + (kind === 'row' ? 0 : 3);
      return 'LINE';
    });
  const claim = CLAIMS.find(([pattern]) => pattern.test(form));
  return { ...named, claim, words: claim[0].exec(form).slice(1) };
}

function isTrue(text, puzzle, grid, solutions) {
  const { claim, words, cell, line } = read(text);
  const open = solutions.filter(agrees(grid));
  const meant = text.startsWith('Now ') ? open : solutions;
  const all = (test) => meant.length > 0 && meant.every(test);
  const same = (of) => new Set(meant.map(of)).size === 1;
  return claim[1]({ puzzle, grid, open, all, same, cell, line, cells: CELLS_OF[line] }, ...words);
}

function meddle(game, random) {
  const cell = random(9);
  const actions = [
    { type: 'place', cell, digit: 1 + random(9) },
    { type: 'place', cell, digit: 1 + random(9) },
    { type: 'place', cell, digit: game.solution[cell] },
    { type: 'delete', cell },
    { type: pick(['back', 'forward', 'mark', 'orig'], random) },
  ];
  return step(game, pick(actions, random), 0);
}

const heard = new Set();

/** Plays by the words alone, checking each. A mistake costs two moves, so 18 always suffice. */
function faultsOfHints(
  puzzle,
  everySolution,
  random,
  { revealed = 0, meddling = 0, entries = [] },
) {
  let game = step(newGame(puzzle, random), { type: 'reveal', count: revealed }, 0);
  game = step(game, { type: 'start' }, 0);
  const solutions = everySolution.filter(agrees(positionOf(game)));
  for (const [cell, digit] of entries) game = step(game, { type: 'place', cell, digit }, 0);
  for (let n = 0; n < meddling; n++) game = meddle(game, random);
  const faults = [];
  for (let moves = 0; moves < 18 && game.phase === 'playing'; moves++) {
    const grid = positionOf(game);
    const texts = hintsFor(game).map(({ text }) => text);
    const fault = (what) => faults.push(`${formatPuzzle(puzzle)} at ${grid.join('')}: ${what}`);
    for (const text of texts) {
      heard.add(read(text).claim);
      if (!isTrue(text, puzzle, grid, solutions)) fault(`false: ${text}`);
      if (wrap(text, 39, Infinity).length > 2) fault(`too long: ${text}`);
    }
    if (texts.length < 2 || texts.slice(0, -1).some((text) => /(must|can) be \d\./.test(text)))
      fault('a digit comes too soon');
    const { cell, words } = read(texts.at(-1));
    const type = texts.at(-1).includes('Delete') ? 'delete' : 'place';
    game = step(game, { type, cell, digit: +words[0] }, 0);
  }
  return game.phase === 'won' ? faults : [...faults, `${formatPuzzle(puzzle)} is not solved`];
}

/** A table such as a link may hold: fractions on the way, and often several solutions. */
function uncheckedPuzzle(random) {
  const alphabet = pick(['a', 'as', 'am', 'md', 'asmd'], random).split('');
  for (;;) {
    const grid = shuffled(NINE, random);
    const signs = Array.from({ length: 12 }, () => pick(alphabet, random));
    const results = CELLS_OF.map((_, line) => valueOf(signs, line, grid));
    if (results.every(Number.isInteger)) return { signs, results };
  }
}

const PUZZLES = Number(process.env.HINT_PUZZLES ?? 120);

function playGenerated() {
  const random = seededRandom('generated');
  return Array.from({ length: PUZZLES }, () => generatePuzzle(random)).flatMap((puzzle) => {
    const solutions = bruteForce(puzzle);
    return [{}, { revealed: random(8), meddling: random(40) }, { meddling: random(6) }].flatMap(
      (play) => faultsOfHints(puzzle, solutions, random, play),
    );
  });
}

function playLinked() {
  const random = seededRandom('linked');
  const puzzles = [
    ...[FRACTION_PUZZLE, TWO_WAY_PUZZLE, 'aaaaaaaaaaaa,15,15,15,15,15,15'].map(parsePuzzle),
    ...Array.from({ length: PUZZLES / 4 }, () => uncheckedPuzzle(random)),
  ];
  return puzzles.flatMap((puzzle) => {
    const solutions = bruteForce(puzzle);
    const entries = NINE.map((_, cell) => [cell, pick(solutions, random)[cell]]);
    return [{}, { entries }, { revealed: random(3), meddling: random(12) }].flatMap((play) =>
      faultsOfHints(puzzle, solutions, random, play),
    );
  });
}

describe('Arithmomania hints', () => {
  let faults;
  beforeAll(() => {
    faults = { generated: playGenerated(), linked: playLinked() };
  }, PUZZLES * 500);

  it('are true and solve generated puzzles, from the start and from any muddle', () => {
    expect(faults.generated).toEqual([]);
  });

  it('are true and solve linked tables, with fractions or several solutions', () => {
    expect(faults.linked).toEqual([]);
  });

  it('use every kind of sentence in those games', () => {
    expect(CLAIMS.filter((claim) => !heard.has(claim)).map(([pattern]) => pattern)).toEqual([]);
  });
});

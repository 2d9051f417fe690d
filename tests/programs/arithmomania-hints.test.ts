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
  [/^CELL cannot be (\d)\.$/, ({ all, cell }, n) => all((s) => s[cell] !== +n)],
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
    /^the table cannot be finished with your numbers\. take them as they are\.$/,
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

/** Whether a sentence leaves a cell free to hold a number. */
const only = (cell, digit) => (c, n) => (c === cell) === (n === digit);

/**
 * Under a false supposition anything is "true", so a step of a chain is held to more: it must follow
 * from one sum, or one number, and from what has been told. Each gives what it allows, or false.
 */
const STEPS = [
  [
    /^LINE can only be (.*), in some order\.$/,
    ({ ways, cells }, list) => {
      const sets = list.split(', or ').map(digitsIn);
      const fits = (way) => sets.some((set) => cells.every((c) => set.includes(way[c])));
      return (
        ways.every(fits) && ((c, n) => sets.some((set) => set.includes(n) === cells.includes(c)))
      );
    },
  ],
  [
    /^LINE must use (.*), so no other (?:row|column) can\.$/,
    ({ ways, cells }, list) =>
      ways.every((way) => digitsIn(list).every((n) => way.includes(n))) &&
      ((c, n) => cells.includes(c) || !digitsIn(list).includes(n)),
  ],
  [
    /^for LINE to work, its (\w+) gap (must|cannot) be (.*)\.$/,
    ({ ways, cells }, place, verb, list) => {
      const cell = cells[PLACES[place]];
      const allows = (c, n) => c !== cell || digitsIn(list).includes(n) === (verb === 'must');
      return ways.every((way) => allows(cell, way[cell])) && allows;
    },
  ],
  [
    /^for LINE to work, its (\w+) gap has to be (\d)\.$/,
    ({ ways, cells, table }, place, n) =>
      [...ways, table].every((way) => way[cells[PLACES[place]]] === +n) &&
      only(cells[PLACES[place]], +n),
  ],
  [
    /^the only gap left for the (\d) is CELL\.$/,
    ({ notes, cell }, n) =>
      notes.every((note, c) => c === cell || !note.includes(+n)) && only(cell, +n),
  ],
];

const DEAD_ENDS = [
  [
    /^a dead end: nothing that is left makes LINE come to (-?\d+)\.$/,
    ({ ways, result }, n) => ways.length === 0 && +n === result,
  ],
  [/^a dead end: no gap is left for the (\d)\.$/, ({ notes }, n) => !notes.flat().includes(+n)],
  [
    /^a dead end: in LINE, .*=(-?\d+)(?:\/(\d+))?, not (-?\d+)\.$/,
    ({ ways, result, value }, top, under = 1, n) =>
      ways.length === 0 &&
      +n === result &&
      Math.abs(top / under - value) < 1e-9 &&
      top / under !== result,
  ],
];

/** Reads a chain as a doubter with a pencil would. Returns the hints that rest on no supposition. */
function checkedChain(hints, puzzle, grid, fault) {
  const narrow = (notes, allows) => notes.map((note, c) => note.filter((n) => allows(c, n)));
  let notes = grid.map((given) => (given ? [given] : NINE.filter((n) => !grid.includes(n))));
  const supposed = [];
  let refuted = null;
  const outright = hints.filter(({ text, table }) => {
    const { form, cell, line = 0 } = parse(text);
    const cells = CELLS_OF[line];
    const ways = completions(Array(9).fill(0), cells, (way, c) => notes[c].includes(way[c])).filter(
      (way) => holds(puzzle, line, way),
    );
    const known = {
      notes,
      ways,
      cell,
      cells,
      table,
      result: puzzle.results[line],
      value: valueOf(puzzle.signs, line, table),
    };
    const judge = (kinds) => {
      const kind = kinds.find(([pattern]) => pattern.test(form));
      const verdict = kind?.[1](known, ...kind[0].exec(form).slice(1));
      if (kind && !verdict) fault(`does not follow: ${text}`);
      if (kind) heard.add(kind);
      return verdict;
    };
    const [, verb, n] = /^(suppose that CELL is|CELL cannot be) (\d)/.exec(form) ?? [];
    if (verb?.startsWith('suppose')) {
      if (table[cell] !== +n) fault(`not on the table: ${text}`);
      supposed.push({ notes, what: `${cell} ${n}` });
      notes = narrow(notes, only(cell, +n));
    } else if (verb) {
      if (refuted !== `${cell} ${n}`) fault(`no dead end was shown: ${text}`);
      notes = narrow(notes, (c, each) => c !== cell || each !== +n);
    } else if (form.startsWith('the table cannot')) {
      supposed.push({ notes });
      return true;
    } else if (judge(DEAD_ENDS)) {
      ({ notes, what: refuted } = supposed.pop());
      return false;
    } else {
      const allows = judge(STEPS);
      if (allows) notes = narrow(notes, allows);
      else if (supposed.length > 0) fault(`no step: ${text}`);
    }
    return supposed.length === 0;
  });
  if (supposed.length > 0) fault('a supposition is left open');
  return outright;
}

function parse(text) {
  const named = {};
  const form = text
    .toLowerCase()
    .replace(/^(now|so|then) /, '')
    .replace(/row (\d) column (\d)/, (_, row, column) => {
      named.cell = 3 * (row - 1) + (column - 1);
      return 'CELL';
    })
    .replace(/(row|column) (\d)/, (_, kind, n) => {
      named.line = n - 1 + (kind === 'row' ? 0 : 3);
      return 'LINE';
    });
  return { ...named, form };
}

function read(text) {
  const { form, ...named } = parse(text);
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
    for (const { text } of checkedChain(hintsFor(game), puzzle, grid, fault)) {
      heard.add(read(text).claim);
      if (!isTrue(text, puzzle, grid, solutions)) fault(`false: ${text}`);
    }
    for (const text of texts) if (wrap(text, 39, Infinity).length > 2) fault(`too long: ${text}`);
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

/** Few dead ends are of a number with no gap left. */
function playHomeless() {
  const puzzle = parsePuzzle('mssasmaaaaaa,27,6,-6,16,15,14');
  return faultsOfHints(puzzle, bruteForce(puzzle), seededRandom(''), { entries: [[4, 3]] });
}

describe('Arithmomania hints', () => {
  let faults;
  beforeAll(() => {
    faults = { generated: [...playGenerated(), ...playHomeless()], linked: playLinked() };
  }, PUZZLES * 500);

  it('are true and solve generated puzzles, from the start and from any muddle', () => {
    expect(faults.generated).toEqual([]);
  });

  it('are true and solve linked tables, with fractions or several solutions', () => {
    expect(faults.linked).toEqual([]);
  });

  it('use every kind of sentence in those games', () => {
    expect(
      [...CLAIMS, ...STEPS, ...DEAD_ENDS]
        .filter((claim) => !heard.has(claim))
        .map(([pattern]) => pattern),
    ).toEqual([]);
  });
});

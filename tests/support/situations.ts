import { questionOf } from '../../src/games/blockbusters/game';
import { SUPPLIED_FILES } from '../../src/runtime/supplied-files';
import { ARITHMOMANIA_SITUATIONS } from './arithmomania-situations';
import { Bench } from './bench';
import { BLOCKBUSTERS_SITUATIONS } from './blockbusters-situations';
import { CODEBREAKER_SITUATIONS } from './codebreaker-situations';

export const AUTHORS_PUZZLE = 'samsasmadasm,2,1,2,7,5,12';
export const AUTHORS_SOLUTION = [1, 8, 9, 2, 4, 7, 5, 3, 6];

const LONG_NAME = 'WWWWWWWWWM';
/** 160 characters that need a fifth line if they wrap at words. */
export const LONG_QUESTION =
  `What 'B' is ${'extraordinarily incomprehensible '.repeat(5)}`.slice(0, 159) + '?';
const LONG_ANSWER = 'Bewildering sesquipedalian circumlocutions notwithstanding x';

const longFile = (name) => ({
  name,
  questions: Array.from({ length: 400 }, () => ({
    text: LONG_QUESTION,
    answer: LONG_ANSWER,
    alternatives: [],
  })),
});
const MANY_FILES = [
  ...SUPPLIED_FILES,
  ...Array.from({ length: 24 }, (_, n) => longFile(`WWWWWW${10 + n}.DAT`)),
];

const stored = (key, data) => new Map([[key, { version: 1, data }]]);

export function fillTable(bench, digits) {
  digits.forEach((digit, cell) => {
    const name = `Row ${Math.floor(cell / 3) + 1} column ${(cell % 3) + 1}: empty`;
    if (digit && bench.text.includes(name)) bench.click(name, `Digit ${digit}`);
  });
  return bench;
}

export function answer(bench, key, text = questionOf(bench.state.round.game).answer) {
  return bench.press(key).wait(1000).type(text).press('Enter');
}

export function pickCell(bench, cell) {
  return bench.click(new RegExp(`column ${Math.floor(cell / 4) + 1} row ${(cell % 4) + 1}$`));
}

/** The buzzer `key` answers rightly on each free one of `cells`. */
export function takeCells(bench, key, cells) {
  for (const cell of cells)
    if (!bench.state.round.game.owners[cell]) answer(pickCell(bench, cell), key);
  return bench;
}

function codebreaker(machine) {
  const players = Array.from({ length: 8 }, (_, n) => ({
    name: `WWWWWWWWW${n}`,
    scores: [832, 832, 832, 832, 832],
    hi5: 832,
  }));
  const documents = stored('records/codebreaker', {
    players,
    lastPlayer: players[0].name,
    lastLevel: 8,
    seen: [],
  });
  return new Bench(`?game=codebreaker&machine=${machine}`, { documents });
}

function arithmomania(machine, link = `puzzle=${AUTHORS_PUZZLE}`) {
  const hiscores = Array.from({ length: 20 }, (_, n) => ({
    id: `${n}`,
    name: LONG_NAME,
    seconds: 5999,
    category: 9,
    score: 72900 - n * 1000,
  }));
  const documents = stored('records/arithmomania', { hiscores, lastName: LONG_NAME, seen: [] });
  return new Bench(`?game=arithmomania&machine=${machine}&${link}`, { documents });
}

function blockbusters(machine) {
  const rules = { buzzSeconds: 60, typingSeconds: 60, forgiveSlip: false };
  const documents = stored('records/blockbusters', {
    names: [LONG_NAME, LONG_NAME],
    rules,
    played: {},
  });
  return new Bench(`?game=blockbusters&machine=${machine}`, { documents, files: MANY_FILES });
}

/** Every other page lacks a B. */
function editor(machine) {
  const questions = longFile('').questions.map((question, n) => ({
    ...question,
    text: LONG_QUESTION.replace('B', 'X'),
    answer: n % 40 < 20 ? 'Xylophone' : LONG_ANSWER,
  }));
  const documents = stored('records/editor', { name: 'WWWWWWWW.DAT', questions, isSaved: false });
  documents.set('file/WWWWWWWW.DAT', { version: 1, data: { questions } });
  return new Bench(`?game=editor&machine=${machine}`, { documents });
}

const longGame = (machine) => blockbusters(machine).click('WWWWWW10.DAT').press('Enter');
const fresh = (game, machine) => new Bench(`?game=${game}&machine=${machine}`);
const overlay = (bench, name) => (
  bench.runtime.send({ type: 'system/overlay', overlay: name }),
  bench
);
const wrongLine = (bench) =>
  bench.type(bench.state.game.code.map((digit) => (digit % 4) + 1).join('')).press('Enter');
const rightLine = (bench) => bench.type(bench.state.game.code.join('')).press('Enter');
const times = (count, act, bench) => (count === 0 ? bench : times(count - 1, act, act(bench)));
const ninthName = (machine) =>
  rightLine(codebreaker(machine).press('p').type(LONG_NAME).press('Enter'));
const fullNote = (bench) => bench.press('.').type('WWWWWWWWW WWWWWWWWW WWWWWWWWW WW');
const GAMES = ['codebreaker', 'blockbusters', 'arithmomania', 'editor'];

/** Every screen and dialog of every program, with the longest text that each can hold. */
export const SITUATIONS = {
  ...BLOCKBUSTERS_SITUATIONS,
  ...Object.fromEntries(
    GAMES.map((game) => [`${game} title`, (m) => overlay(fresh(game, m), 'title')]),
  ),
  ...Object.fromEntries(
    GAMES.map((game) => [`${game} about`, (m) => overlay(fresh(game, m), 'about')]),
  ),
  ...CODEBREAKER_SITUATIONS,
  'codebreaker new': (m) => codebreaker(m),
  'codebreaker title in mid-game': (m) => overlay(wrongLine(codebreaker(m)), 'title'),
  'codebreaker short line': (m) => codebreaker(m).type('12').press('Enter'),
  'codebreaker given up': (m) => wrongLine(codebreaker(m)).press('g', 'y'),
  'codebreaker bad digit': (m) => codebreaker(m).type('129'),
  'codebreaker last line': (m) =>
    times(5, (bench) => wrongLine(fullNote(bench).press('Enter')), codebreaker(m)).type('1234'),
  'codebreaker scratchpad': (m) => fullNote(wrongLine(codebreaker(m))),
  'codebreaker won': (m) => rightLine(wrongLine(codebreaker(m))),
  'codebreaker lost': (m) => times(6, wrongLine, codebreaker(m)),
  'codebreaker won as guest': (m) => rightLine(fresh('codebreaker', m)),
  'codebreaker practice': (m) => {
    const link = `?game=codebreaker&seed=a&machine=${m}`;
    return rightLine(wrongLine(rightLine(new Bench(link)).reloaded(link, { replay: true })));
  },
  'codebreaker keep score': (m) => rightLine(fresh('codebreaker', m)).press('k').type(LONG_NAME),
  'codebreaker player': (m) => codebreaker(m).press('p'),
  'codebreaker ninth name': (m) => ninthName(m),
  'codebreaker erase': (m) => ninthName(m).click(/WWWWWWWWW0/),
  'codebreaker scores': (m) => codebreaker(m).press('s'),
  'codebreaker no scores': (m) => fresh('codebreaker', m).press('s'),
  'codebreaker give up': (m) => codebreaker(m).press('g'),
  'blockbusters selector': (m) => blockbusters(m),
  'blockbusters last file': (m) => blockbusters(m).press(...Array(30).fill('ArrowDown')),
  'blockbusters no such file': (m) => blockbusters(m).press('Backspace', 'Enter'),
  'blockbusters no file': (m) => blockbusters(m).press('Escape'),
  'blockbusters ready': longGame,
  'blockbusters names': (m) => longGame(m).press('n'),
  'blockbusters options': (m) => longGame(m).press('o'),
  'blockbusters question': (m) => longGame(m).press('Enter'),
  'blockbusters answering': (m) => longGame(m).press('Enter', 'n').type(LONG_ANSWER),
  'blockbusters right': (m) => answer(longGame(m).press('Enter'), 'q'),
  'blockbusters overruled': (m) =>
    answer(longGame(m).press('Enter'), 'p', LONG_ANSWER.replace('x', 'y')).click('Overrule'),
  'blockbusters time up': (m) => longGame(m).press('Enter', 'q').wait(61_000),
  'blockbusters one from winning': (m) =>
    takeCells(answer(longGame(m).press('Enter'), 'q'), 'q', [1, 5, 9, 13]),
  'blockbusters abandon': (m) => answer(longGame(m).press('Enter'), 'q').press('Ctrl+g'),
  'blockbusters won': (m) =>
    takeCells(answer(longGame(m).press('Enter'), 'q'), 'q', [1, 5, 9, 13, 17]),
  'editor options': (m) => fresh('editor', m),
  'editor writing': (m) =>
    fresh('editor', m)
      .press('4')
      .type(LONG_QUESTION.slice(0, 159))
      .press('Enter')
      .type(LONG_ANSWER.toUpperCase()),
  'editor load': (m) => editor(m).press('1'),
  'editor report': (m) => editor(m),
  'editor find': (m) => editor(m).press('3').type('W'.repeat(20)),
  'editor changing': (m) => editor(m).press('3', 'Enter'),
  'editor remove': (m) => editor(m).press('3', 'Enter').click('Remove'),
  'editor not found': (m) => editor(m).press('3').type('W'.repeat(20)).press('Enter'),
  'editor save': (m) => editor(m).press('2'),
  'editor overwrite': (m) => editor(m).press('2', 'Enter'),
  'editor discard': (m) => editor(m).press('n'),
  'editor delete': (m) => editor(m).press('5', 'Enter'),
  'blockbusters too few questions': (m) => {
    const documents = stored('file/WWWWWWWW.DAT', { questions: [] });
    return new Bench(`?game=blockbusters&machine=${m}`, { documents })
      .click('WWWWWWWW.DAT')
      .press('Enter');
  },
  ...ARITHMOMANIA_SITUATIONS,
  'arithmomania blank': (m) => fresh('arithmomania', m),
  'arithmomania ready': (m) => arithmomania(m),
  'arithmomania easy': (m) => arithmomania(m).press('e', 'm', 'm'),
  'arithmomania widest results': (m) =>
    arithmomania(m, 'puzzle=mmmmmmmmmmmm,504,120,6,162,80,28').press('s', '9', 'c'),
  'arithmomania number held': (m) => arithmomania(m).press('e', 'm', 'Enter', 's').click('Digit 4'),
  'arithmomania wrong': (m) => fillTable(arithmomania(m).press('s'), [1, 2, 3, 4, 5, 6, 7, 8, 9]),
  'arithmomania leave': (m) => arithmomania(m).press('s', '1', 'n'),
  'arithmomania paused': (m) => arithmomania(m).press('s', 'Ctrl+s'),
  'arithmomania shown': (m) => arithmomania(m).press('s', 'w'),
  'arithmomania name': (m) => fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION),
  'arithmomania hiscores': (m) =>
    fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION).press('Enter'),
  'arithmomania solved': (m) => {
    const bench = arithmomania(m).press('s');
    bench.time += 59 * 60_000 + 59_000;
    return fillTable(bench, AUTHORS_SOLUTION);
  },
  'arithmomania no hiscores': (m) => fresh('arithmomania', m).press('Ctrl+s'),
};

/** The screens that each machine has its own way. */
export const OWN_SCREENS = {
  desktop: (m) => fresh('codebreaker', m).press('F4'),
  'crowded desktop': (m) => blockbusters(m).press('F4', ...Array(12).fill('ArrowDown')),
  'desktop help': (m) => fresh('codebreaker', m).press('F4', 'F1'),
  'rules help': (m) => fresh('blockbusters', m).press('F1').click('Rules'),
};

/** Each game in mid-play, as it would look to a passer-by. */
export const MAIN_SCREENS = {
  codebreaker(machine) {
    const bench = new Bench(`?game=codebreaker&seed=cabinet&machine=${machine}`);
    bench.press('p').type('Ann').press('Enter').type('1122').press('Enter').type('3344').press('.');
    bench.type('try the middle pair').press('Enter', 'Enter').type('5163').press('Enter', '.');
    return bench.type('6 must be in it').press('Enter').wait(47_000).type('26');
  },
  blockbusters(machine) {
    const bench = new Bench(`?game=blockbusters&seed=cabinet&machine=${machine}`);
    bench.press('Enter', 'n').type('Ann').press('Tab').type('Bob').press('Enter', 'Enter');
    takeCells(takeCells(answer(bench, 'q'), 'q', [1, 5]), 'p', [8, 9]);
    const cell = [10, 14, 13].find((each) => !bench.state.round.game.owners[each]);
    pickCell(bench, cell).press('q').wait(6000);
    return bench.type(questionOf(bench.state.round.game).answer.slice(0, 4));
  },
  arithmomania(machine) {
    const bench = new Bench(`?game=arithmomania&puzzle=${AUTHORS_PUZZLE}&machine=${machine}`);
    bench.press('e', 'm', 'm', 'Enter', 's').wait(83_000);
    return fillTable(bench, [1, 8, 0, 2, 0, 0, 5]).click('Check').press('ArrowRight');
  },
};

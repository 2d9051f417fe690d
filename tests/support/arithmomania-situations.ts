import { programNamed } from '../../src/runtime/catalogue';
import { Rig } from './rig';
import { LONG_NAME, stored } from './play';

export const AUTHORS_PUZZLE = 'samsasmadasm,2,1,2,7,5,12';
export const AUTHORS_SOLUTION = [1, 8, 9, 2, 4, 7, 5, 3, 6];
/** Its first hint tries a number. */
export const DEAD_END_SEED = 's8';

const fresh = (machine, link = '') => new Rig(`?game=arithmomania&machine=${machine}${link}`);
const authors = (machine) => fresh(machine, `&puzzle=${AUTHORS_PUZZLE}`).press('s');
const daily = (machine) => fresh(machine).press('Ctrl+d');

/** Types the solution into every gap. */
export function solveByKeys(rig) {
  rig.state.game.solution.forEach((digit, cell) => {
    rig.station.send({ type: 'cell', cell });
    rig.press(String(digit));
  });
  return rig;
}

export function fillTable(rig, digits) {
  digits.forEach((digit, cell) => {
    const name = `Row ${Math.floor(cell / 3) + 1} column ${(cell % 3) + 1}: empty`;
    if (digit && rig.text.includes(name)) rig.click(name, `Digit ${digit}`);
  });
  return rig;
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
  return new Rig(`?game=arithmomania&machine=${machine}&${link}`, { documents });
}

export function hintUntil(rig, words) {
  for (let presses = 0; presses < 40 && !words.test(rig.state.news); presses++) rig.press('h');
  return rig;
}

/** Chooses the game on the front page, and presses Play. */
export function fromFrontPage(rig) {
  rig.station.open(null, null, false);
  rig.station.session.launch(programNamed('arithmomania'), 'boot');
  rig.station.invalidate();
  return rig.wait(60_000).click('Play');
}

export const newcomer = (machine) => fromFrontPage(new Rig(`?machine=${machine}`));

export const SITUATIONS = {
  'arithmomania first table': newcomer,
  'arithmomania hint': (m) =>
    authors(m).press(
      'p',
      ...'123456789',
      'ArrowRight',
      ...'268',
      'ArrowDown',
      ...'13479',
      'h',
      'y',
    ),
  'arithmomania dead end': (m) =>
    hintUntil(fresh(m, `&seed=${DEAD_END_SEED}`).press('s', 'h', 'y'), /A dead end/),
  'arithmomania hint of a mistake': (m) =>
    authors(m).press('9', 'ArrowRight', '1', 'ArrowRight', '3', 'h', 'y'),
  'arithmomania daily result': (m) => {
    const rig = daily(m).press('s');
    rig.time += 59 * 60_000 + 59_000;
    return solveByKeys(rig).press('Enter', 'Enter', 'Enter');
  },
  'arithmomania daily practice result': (m) => solveByKeys(daily(m).press('s', 'h', 'y')),
  'arithmomania blank': (m) => fresh(m),
  'arithmomania ready': (m) => arithmomania(m),
  'arithmomania easy': (m) => arithmomania(m).press('e', 'm', 'm'),
  'arithmomania widest results': (m) =>
    arithmomania(m, 'puzzle=mmmmmmmmmmmm,504,120,6,162,80,28').press('s', '9', 'c'),
  'arithmomania number held': (m) => arithmomania(m).press('e', 'm', 'Enter', 's').click('Digit 4'),
  'arithmomania wrong': (m) => fillTable(arithmomania(m).press('s'), [1, 2, 3, 4, 5, 6, 7, 8, 9]),
  'arithmomania leave': (m) => arithmomania(m).press('s', '1', 'n'),
  'arithmomania paused': (m) => arithmomania(m).press('s', 'Ctrl+s'),
  'arithmomania shown': (m) => arithmomania(m).press('s', 'w'),
  'arithmomania name': (m) =>
    fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION).press('Enter'),
  'arithmomania hiscores': (m) =>
    fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION).press('Enter', 'Enter'),
  'arithmomania solved': (m) => {
    const rig = arithmomania(m).press('s');
    rig.time += 59_000;
    return fillTable(rig, AUTHORS_SOLUTION);
  },
  'arithmomania no hiscores': (m) => fresh(m).press('Ctrl+s'),
};

export function mainScreen(machine) {
  const rig = new Rig(`?game=arithmomania&puzzle=${AUTHORS_PUZZLE}&machine=${machine}`);
  rig.press('e', 'm', 'm', 'Enter', 's').wait(83_000);
  return fillTable(rig, [1, 8, 0, 2, 0, 0, 5]).click('Check').press('ArrowRight');
}

import { Rig } from './rig';
import { LONG_NAME, stored } from './play';

export const AUTHORS_PUZZLE = 'samsasmadasm,2,1,2,7,5,12';
export const AUTHORS_SOLUTION = [1, 8, 9, 2, 4, 7, 5, 3, 6];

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

export const SITUATIONS = {
  'arithmomania hint': (m) => authors(m).press('h', 'y'),
  'arithmomania hint of a digit': (m) => authors(m).press(...'hyhhhhhhhhhhh'),
  'arithmomania hint of a mistake': (m) =>
    authors(m).press('9', 'ArrowRight', '1', 'ArrowRight', '3', 'h', 'y'),
  'arithmomania daily hint': (m) => daily(m).press('s', 'h', 'y'),
  'arithmomania daily result': (m) => {
    const rig = daily(m).press('s');
    rig.time += 59 * 60_000 + 59_000;
    return solveByKeys(rig).press('Enter', 'Enter');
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
  'arithmomania name': (m) => fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION),
  'arithmomania hiscores': (m) =>
    fillTable(arithmomania(m).press('s'), AUTHORS_SOLUTION).press('Enter'),
  'arithmomania solved': (m) => {
    const rig = arithmomania(m).press('s');
    rig.time += 59 * 60_000 + 59_000;
    return fillTable(rig, AUTHORS_SOLUTION);
  },
  'arithmomania no hiscores': (m) => fresh(m).press('Ctrl+s'),
};

export function mainScreen(machine) {
  const rig = new Rig(`?game=arithmomania&puzzle=${AUTHORS_PUZZLE}&machine=${machine}`);
  rig.press('e', 'm', 'm', 'Enter', 's').wait(83_000);
  return fillTable(rig, [1, 8, 0, 2, 0, 0, 5]).click('Check').press('ArrowRight');
}

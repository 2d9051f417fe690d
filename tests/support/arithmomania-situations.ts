import { Bench } from './bench';

const fresh = (machine, link = '') => new Bench(`?game=arithmomania&machine=${machine}${link}`);
const authors = (machine) => fresh(machine, '&puzzle=samsasmadasm,2,1,2,7,5,12').press('s');
const daily = (machine) => fresh(machine).press('Ctrl+d');

/** Types the solution into every gap. */
export function solveByKeys(bench) {
  bench.state.game.solution.forEach((digit, cell) => {
    bench.runtime.send({ type: 'cell', cell });
    bench.press(String(digit));
  });
  return bench;
}

export const ARITHMOMANIA_SITUATIONS = {
  'arithmomania hint': (m) => authors(m).press('h', 'y'),
  'arithmomania hint of a digit': (m) => authors(m).press(...'hyhhhhhhhhhhh'),
  'arithmomania hint of a mistake': (m) =>
    authors(m).press('9', 'ArrowRight', '1', 'ArrowRight', '3', 'h', 'y'),
  'arithmomania daily hint': (m) => daily(m).press('s', 'h', 'y'),
  'arithmomania daily result': (m) => {
    const bench = daily(m).press('s');
    bench.time += 59 * 60_000 + 59_000;
    return solveByKeys(bench).press('Enter', 'Enter');
  },
  'arithmomania daily practice result': (m) => solveByKeys(daily(m).press('s', 'h', 'y')),
};

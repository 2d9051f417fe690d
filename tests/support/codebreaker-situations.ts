import { Bench } from './bench';
import { crack, miss, signIn, tryLine } from './play';

const named = (machine, link = '') =>
  signIn(new Bench(`?game=codebreaker&machine=${machine}${link}`), 'WWWWWWWWWM');
const hardest = (machine) => named(machine, '&seed=cabinet&level=8');
const guest = (machine) => new Bench(`?game=codebreaker&machine=${machine}`);
const tryLines = (bench, lines) =>
  lines.split(' ').reduce((now, line) => tryLine(now, [...line]), bench);

export const CODEBREAKER_SITUATIONS = {
  'codebreaker hint warning': (m) => hardest(m).press('h'),
  'codebreaker hint': (m) => hardest(m).press('h', 'y'),
  'codebreaker hint in mid-game': (m) => miss(guest(m)).press('h'),
  'codebreaker hinted win': (m) => crack(hardest(m).press('h', 'y', 'Enter')),
  'codebreaker review': (m) =>
    crack(tryLines(named(m, '&seed=cabinet'), '1122 3344 5163')).press('r'),
  'codebreaker review of a loss': (m) =>
    tryLines(hardest(m), '1111 1122 3456 7788 2468 1111').press('r'),
  'codebreaker review of no lines': (m) => guest(m).press('g', 'y', 'r'),
  'codebreaker daily': (m) => named(m).press('Ctrl+d'),
  'codebreaker daily won': (m) => crack(miss(guest(m).press('Ctrl+d'))),
};

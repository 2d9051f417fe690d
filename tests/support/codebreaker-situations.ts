import { Rig } from './rig';
import { crack, fresh, LONG_NAME, miss, overlay, signIn, stored, tryLine } from './play';

const named = (machine, link = '') =>
  signIn(new Rig(`?game=codebreaker&machine=${machine}${link}`), LONG_NAME);
const hardest = (machine) => named(machine, '&seed=cabinet&level=8');
const guest = (machine) => fresh('codebreaker', machine);
const tryLines = (rig, lines) =>
  lines.split(' ').reduce((now, line) => tryLine(now, [...line]), rig);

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
  return new Rig(`?game=codebreaker&machine=${machine}`, { documents });
}

const times = (count, act, rig) => (count === 0 ? rig : times(count - 1, act, act(rig)));
const ninthName = (machine) =>
  crack(codebreaker(machine).press('p').type(LONG_NAME).press('Enter'));
const fullNote = (rig) => rig.press('.').type('WWWWWWWWW WWWWWWWWW WWWWWWWWW WW');

export const SITUATIONS = {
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
  'codebreaker new': (m) => codebreaker(m),
  'codebreaker title in mid-game': (m) => overlay(miss(codebreaker(m)), 'title'),
  'codebreaker short line': (m) => codebreaker(m).type('12').press('Enter'),
  'codebreaker given up': (m) => miss(codebreaker(m)).press('g', 'y'),
  'codebreaker bad digit': (m) => codebreaker(m).type('129'),
  'codebreaker last line': (m) =>
    times(5, (rig) => miss(fullNote(rig).press('Enter')), codebreaker(m)).type('1234'),
  'codebreaker scratchpad': (m) => fullNote(miss(codebreaker(m))),
  'codebreaker won': (m) => crack(miss(codebreaker(m))),
  'codebreaker lost': (m) => times(6, miss, codebreaker(m)),
  'codebreaker won as guest': (m) => crack(guest(m)),
  'codebreaker practice': (m) => {
    const link = `?game=codebreaker&seed=a&machine=${m}`;
    return crack(miss(crack(new Rig(link)).reloaded(link, { replay: true })));
  },
  'codebreaker keep score': (m) => crack(guest(m)).press('k').type(LONG_NAME),
  'codebreaker player': (m) => codebreaker(m).press('p'),
  'codebreaker ninth name': (m) => ninthName(m),
  'codebreaker erase': (m) => ninthName(m).click(/WWWWWWWWW0/),
  'codebreaker scores': (m) => codebreaker(m).press('s'),
  'codebreaker no scores': (m) => guest(m).press('s'),
  'codebreaker give up': (m) => codebreaker(m).press('g'),
};

export function mainScreen(machine) {
  const rig = new Rig(`?game=codebreaker&seed=cabinet&machine=${machine}`);
  rig.press('p').type('Ann').press('Enter').type('1122').press('Enter').type('3344').press('.');
  rig.type('try the middle pair').press('Enter', 'Enter').type('5163').press('Enter', '.');
  return rig.type('6 must be in it').press('Enter').wait(47_000).type('26');
}

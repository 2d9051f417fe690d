import { describe, expect, test } from 'vitest';
import { inset } from '../../src/display/geometry';
import { SUMS } from '../../src/programs/arithmomania/title';
import { LINES } from '../../src/programs/codebreaker/title';
import { titleOf } from '../../src/runtime/titles';
import { millisecondsOf } from '../../src/ui/tune';
import { openCabinet } from '../support/cabinet';
import { PROGRAMS } from '../support/catalogue';
import { MACHINE_IDS } from '../support/play';
import { Rig } from '../support/rig';

function atTitle(program, machine) {
  const rig = new Rig(`?machine=${machine}`, { moves: true });
  rig.station.launch(program);
  return rig;
}

/** The colours of the pixels inside a part's edge. */
function coloursOf(rig, id) {
  const { framebuffer, palette } = rig.station.picture();
  const { x, y, width, height } = inset(rig.parts.find((part) => part.id === id).rect, 2);
  return Array.from(
    { length: width * height },
    (_, n) => palette[framebuffer.at(x + (n % width), y + Math.floor(n / width))],
  ).join();
}

describe.each(PROGRAMS)('the title of $name', (program) => {
  test('plays its tune once, until it is left', () => {
    const rig = atTitle(program, 'st');
    const heard = () => rig.effects.filter(({ type }) => ['tune', 'hush'].includes(type));
    rig.time += 60_000;
    rig.station.tick();
    expect(heard()).toEqual([{ type: 'hush' }, { type: 'tune', tune: titleOf(program).tune }]);
    rig.press('Enter');
    expect(heard()[2]).toEqual({ type: 'hush' });
  });

  test.each(MACHINE_IDS)(
    'can be read in half a second, and rests with its tune, on the %s',
    (id) => {
      const rig = atTitle(program, id);
      const start = rig.time;
      const at = (time, ...parts) => {
        rig.time = start + time;
        return parts.map((part) => coloursOf(rig, part)).join();
      };
      const length = millisecondsOf(titleOf(program).tune);
      at(0, 'logo');
      const early = at(500, 'instructions', 'play');
      const [opening, middle] = [at(500, 'logo'), at(length / 2, 'logo')];
      expect(new Set([opening, middle, at(length, 'logo')]).size).toBe(3);
      expect(at(length, 'instructions', 'play') === early).toBe(true);
      expect(rig.station.nextChange()).toBe(Infinity);
    },
  );
});

test('a change of machine stops the tune', () => {
  const cabinet = openCabinet('?machine=st');
  cabinet.dispatch({ type: 'chooseProgram', id: 'blockbusters' });
  cabinet.dispatch({ type: 'chooseMachine', id: 'amiga' });
  expect(cabinet.effects.slice(-2).map(({ type }) => type)).toEqual(['tune', 'hush']);
});

test('a tune is rehearsed during the boot, and played by the machine that shows its title', () => {
  const cabinet = openCabinet('');
  cabinet.dispatch({ type: 'chooseProgram', id: 'blockbusters' });
  cabinet.dispatch({ type: 'chooseMachine', id: 'amiga' });
  expect(cabinet.effects.slice(-3).map(({ type, machine }) => `${type} ${machine.id}`)).toEqual([
    'rehearse st',
    'hush st',
    'tune amiga',
  ]);
});

test("Code-Breaker's emblem marks its lines truly", () => {
  const code = LINES.at(-1).guess;
  // No digit is repeated in any line.
  const marksOf = (guess) =>
    [...guess].map((digit, n) => (digit === code[n] ? '●' : code.includes(digit) ? '○' : ''));
  for (const { guess, marks } of LINES)
    expect(marksOf(guess).sort().reverse().join('')).toBe(marks);
});

test("Arithmomania's emblem works its sums truly", () => {
  const work = (a, sign, b) => ({ '+': a + b, '-': a - b, '×': a * b, '÷': a / b })[sign];
  for (const { terms, totals } of SUMS) {
    const [first, sign, second, nextSign, third] = terms;
    const half = work(+first, sign, +second);
    expect(totals).toEqual([+first, half, work(half, nextSign, +third)]);
  }
});

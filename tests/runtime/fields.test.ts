import { describe, expect, test } from 'vitest';
import { Bench } from '../support/bench';
import { MACHINE_IDS, stored } from '../support/play';
import { AUTHORS_PUZZLE, AUTHORS_SOLUTION, fillTable, SITUATIONS } from '../support/situations';

const told = (bench) => bench.effects.findLast(({ type }) => type === 'tell')?.text;
const pixels = (bench) => Buffer.from(bench.runtime.picture().framebuffer.pixels);

describe.each(MACHINE_IDS)('a field on the %s', (machine) => {
  const writing = (text) => new Bench(`?game=editor&machine=${machine}`).press('4').type(text);
  const TWO_LINES = `${'a'.repeat(30)} ${'b'.repeat(30)}`;

  test('takes its caret from a click, and a selection from a drag', () => {
    const bench = writing(TWO_LINES);
    const { box, cell } = bench.find('Question').grid;
    const at = (column, row) => ({
      x: box.x + column * cell.width + 1,
      y: box.y + row * cell.height + 4,
    });
    const { pointer } = bench.runtime;
    expect(bench.clickAt(at(2, 1)).runtime.view().caret).toBe(33);
    pointer.down(at(1, 0), 'left');
    pointer.move(at(29, 1));
    pointer.up(at(29, 1), 'left');
    expect(bench.type('X').state.writing.question).toBe('aXb');
  });

  test('keeps Up and Down while it has a line to go to', () => {
    const bench = writing(TWO_LINES);
    const place = (key) => [
      bench.press(key).runtime.view().focused.name,
      bench.runtime.view().caret,
    ];
    expect(['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown'].map(place)).toEqual([
      ['Question', 30],
      ['Question', 0],
      ['Question', 31],
      ['Answer', 0],
    ]);
  });

  test('shows its selection', () => {
    const bench = writing('Hello');
    const before = pixels(bench);
    bench.runtime.edit({ text: 'Hello', caret: 5, anchor: 1 });
    expect(pixels(bench).equals(before)).toBe(false);
  });

  test('offers a name or a file, which typing replaces', () => {
    const documents = stored('records/arithmomania', { hiscores: [], lastName: 'Maria', seen: [] });
    const won = new Bench(`?puzzle=${AUTHORS_PUZZLE}&machine=${machine}`, { documents }).press('s');
    expect(fillTable(won, AUTHORS_SOLUTION).type('Bob').records.hiscores[0].name).toBe('Bob');
    const selector = new Bench(`?game=blockbusters&machine=${machine}`).press('ArrowDown');
    expect(selector.type('maths').press('Enter').state.round.file).toBe('MATHS.DAT');
  });
});

test.each(['z88', 'st'])('a long page of help scrolls by the wheel on the %s', (machine) => {
  const bench = new Bench(`?game=blockbusters&machine=${machine}`).press('F1').click('Rules');
  const top = bench.text;
  bench.runtime.scroll(2);
  expect(bench.text).not.toBe(top);
  bench.runtime.scroll(-9);
  expect(bench.text).toBe(top);
});

test('a long paste keeps what fits and what was there, and says what it left out', () => {
  const bench = new Bench('?game=editor').press('4').type('<>');
  bench.runtime.edit({ text: `<${'x'.repeat(200)}>`, caret: 201 });
  expect(bench.state.writing.question).toBe(`<${'x'.repeat(157)}>`);
  expect(told(bench)).toBe('There is room for 159 characters, so 43 were left out.');
});

test('a name that the fonts lack gets a message', () => {
  expect(told(new Bench('?game=codebreaker').press('p').type('Zoë'))).toBeUndefined();
  expect(told(new Bench('?game=codebreaker').press('p').type('Женя'))).toContain('cannot show Ж');
});

test.each(
  Object.keys(SITUATIONS).filter((name) => !/^editor (writing|changing)|buzzer keys/.test(name)),
)('a finger or a pad is told of no key in %s', (name) => {
  const bench = SITUATIONS[name]('st');
  bench.hasKeys = false;
  bench.runtime.invalidate();
  const { nodes, dialog } = bench.runtime.view().screen;
  const words = [dialog?.text, ...nodes.flatMap(({ lines, label }) => lines ?? label)].join(' ');
  expect(words).not.toMatch(/Enter|Buzz [QP]|: Q |Press (C|\d)|arrows|\. key|\([.=]\)/);
});

import { describe, expect, test } from 'vitest';
import { st } from '../../src/machines/st/st';
import { drawLettering } from '../../src/programs/title/lettering';
import { PROGRAMS } from '../support/catalogue';

const CHARACTERS = new Set([
  ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-',
  ...PROGRAMS.flatMap(({ name }) => [...name.toUpperCase().replaceAll(' ', '')]),
]);

function fillsOf(character, style) {
  const fills = [];
  const brush = { fill: (box, ink) => fills.push({ ...box, ink }) };
  drawLettering(brush, character, style, { width: 48, height: 40 }, st.area);
  return fills;
}

describe.each(['block', 'italic', 'pegs'])('%s lettering', (style) => {
  test("draws every letter, every digit and all of every program's name", () => {
    expect([...CHARACTERS].filter((each) => fillsOf(each, style).length === 0)).toEqual([]);
  });

  test('draws no two characters alike', () => {
    const pictures = [...CHARACTERS].map((each) => JSON.stringify(fillsOf(each, style)));
    expect(new Set(pictures).size).toBe(CHARACTERS.size);
  });
});

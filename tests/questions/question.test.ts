import { expect, it } from 'vitest';
import { initialOf } from '../../src/questions/question';
import { question } from '../support/play';

it.each([
  ['Bamboo', 'B'],
  ['éclair', 'E'],
  ['The hague', 'H'],
  ['Theatre', 'T'],
  ['"Jaws"', 'J'],
  ['1066', '#'],
  ['-2', '#'],
  ['X', '#'],
  ['pH', 'P'],
  ['x²', 'X'],
  ['a + b', 'A'],
  ['Łódź', 'L'],
  ['Žižek', 'Z'],
  ['Œuvre', 'O'],
  ['α-particle', 'A'],
  ['ΔH', 'D'],
  ['∆H', 'D'],
  ['µm', 'M'],
  ['Σωκράτης', 'S'],
  ['ώρα', 'O'],
  ['λ', '#'],
  ['∞', '#'],
])('rule 1: the cell of "%s" shows %s', (answer, initial) => {
  expect(initialOf(question(answer))).toBe(initial);
});

it.each(["'A'", '"A"', '“A”'])(
  'rule 1: an article keeps its letter when %s is asked for',
  (letter) => {
    const text = `What ${letter} is unaccompanied?`;
    expect(initialOf({ ...question('A cappella'), text })).toBe('A');
  },
);

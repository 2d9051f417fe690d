import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRightAnswer } from '../support/judge';
import { forAll, question } from '../support/play';

it.each([
  ["o'connor", "O'connor"],
  ['O’Connor', "O'connor"],
  ['oconnor', 'O’connor'],
  ['O´Connor', "O'connor"],
  ['PELE', 'Pelé'],
  ['Pele\u0301', 'Pelé'],
  ['strasse', 'Straße'],
  ['lodz', 'Łódź'],
  ['aesop', 'Æsop'],
  [' new  zealand ', 'New zealand'],
  ['hattrick', 'Hat-trick'],
  ['catch 22', 'Catch-22'],
  ['the nile', 'Nile'],
  ['hague', 'The hague'],
  ['an eagle', 'The eagle'],
  ['birds', '“The birds”'],
  ['tom and jerry', 'Tom & jerry'],
  ['R&B', 'R and b'],
  ['st pauls', "St. paul's"],
  ['acdc', 'AC/DC'],
  ['mash', 'M*A*S*H'],
  ['−2', '-2'],
  ['the -2', '-2'],
  ['1,5', '1.5'],
  ['.5', '0.5'],
  ['1000', '1,000'],
  ['1/2', '½'],
  ['1 1/2', '1½'],
  ['c#', 'C#'],
  ['a', 'A'],
  ['the', 'The'],
  ['?', '?'],
  ['&', '&'],
  ['москва', 'Москва'],
])('rule 9: "%s" answers "%s"', (typed, answer) => {
  expect(isRightAnswer(typed, question(answer))).toBe(true);
});

it.each([
  ['2', '-2'],
  ['-2', '2'],
  ['the -2', '2'],
  ['15', '1.5'],
  ['12', '1/2'],
  ['11/2', '1½'],
  ['130', '1:30'],
  ['C', 'C#'],
  ['C#', 'C++'],
  ['A', 'A*'],
  ['23', '2*3'],
  ['52', '5²'],
  ['50', '50%'],
  ['', 'Nile'],
  [' ', '?'],
  ['!', '?'],
  ['the', 'A'],
  ['the', 'The who'],
  ['atre', 'Theatre'],
  ['nil', 'Nile'],
  ['nile or amazon', 'Nile'],
  ['pendulim', 'Pendulum'],
  ['киев', 'Москва'],
])('rule 9: "%s" does not answer "%s"', (typed, answer) => {
  expect(isRightAnswer(typed, question(answer))).toBe(false);
});

it('rule 9: a listed alternative counts', () => {
  expect(isRightAnswer('rhino', question('Rhinoceros', 'Rhino'))).toBe(true);
});

it.each([
  ['pendulim', 'Pendulum', true],
  ['pendlum', 'Pendulum', true],
  ['pendullum', 'Pendulum', true],
  ['pendluum', 'Pendulum', true],
  ['nutmag', 'Nutmeg', true],
  ['pindulim', 'Pendulum', false],
  ['eagel', 'Eagle', false],
  ['apollo 12', 'Apollo 11', false],
  ['1000001', '1000000', false],
])('rule 9: with one slip forgiven, "%s" for "%s" is %s', (typed, answer, isRight) => {
  expect(isRightAnswer(typed, question(answer), true)).toBe(isRight);
});

it('rule 9: no answer is reduced to nothing', () => {
  forAll(
    fc.string().filter((text) => text.trim() !== ''),
    (answer) => {
      expect(isRightAnswer(answer, question(answer))).toBe(true);
      expect(isRightAnswer('', question(answer))).toBe(false);
    },
    500,
  );
});

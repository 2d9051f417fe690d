import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LONGEST_LINE, speakable } from '../../../src/cabinet/audio/speech-engine';

it.each([
  ['What B is a "flying" mammal?', 'What B is a "flying" mammal?'],
  ['-5 degrees', 'minus 5 degrees'],
  ['<b>hello</b> there', 'b hello slash b there'],
  ['3 < 5 and 7 > 2', '3 less than 5 and 7 greater than 2'],
  ["[[h@'loU]]", "h@'loU"],
  ['［［a］］', 'a'],
  ['one\u0001two\u0000three\r\nfour', 'one two three four'],
  ['It’s “fine”', 'It\'s "fine"'],
  ['Wait—what…', 'Wait, what...'],
  ['Café, Straße, smørrebrød', 'Cafe, Strasse, smorrebrod'],
  ['hy\u00adphen', 'hyphen'],
  ['It costs £1,200.', 'It costs 1,200 pounds.'],
  ['6 × 7 ÷ 2²', '6 times 7 divided by 2 squared'],
  ['1½ or .5', '1 and 1 half or .5'],
  ['Moscow Москва 東京 🙂', 'Moscow'],
  ['Москва?', ''],
  ['  ', ''],
])('reads %j as %j', (text, spoken) => {
  expect(speakable(text)).toBe(spoken);
});

it.each([
  ['If a<b and b>c', 'If a less than b and b greater than c'],
  ['a<b>c', 'a less than b greater than c'],
  ['What does the <br> tag do?', 'What does the br tag do?'],
  [
    'x ≤ 3, y >= 4, z ≠ 5',
    'x less than or equal to 3, y greater than or equal to 4, z is not equal to 5',
  ],
  ['What is √49?', 'What is square root of 49?'],
  ['What does √ mean?', 'What does square root mean?'],
  ['What does ^ mean?', 'What does caret mean?'],
  ['2^5 + x^2 + 4^3 + 2^20', '2 to the power of 5 + x squared + 4 cubed + 2 to the power of 20'],
  [
    '10⁻³ or 10^-3 or 2¹²',
    '10 to the power of minus 3 or 10 to the power of minus 3 or 2 to the power of 12',
  ],
  ['The ___ sat on the _.', 'The blank sat on the blank.'],
  ['9 - ___ = 4', '9 minus blank = 4'],
  ['7 - 3', '7 minus 3'],
  ['7 – 3', '7 minus 3'],
  ['7−3', '7 minus 3'],
  ['3 - 7', '3 minus 7'],
  ['7 - -3', '7 minus minus 3'],
  ['£5 - £2', '5 pounds minus 2 pounds'],
  ['1945 - 1939', '1945 minus 1939'],
  ['What is 1000-25?', 'What is 1000 minus 25?'],
  ['1000/10', '1000 over 10'],
  ['2000 - 45', '2000 minus 45'],
  ["What 'F' is 7-3?", "What 'F' is 7 minus 3?"],
  ['Solve 2x-3=x-1', 'Solve 2x minus 3=x minus 1'],
  ['x² - 4', 'x squared minus 4'],
  ['6*7 and 6 * 7 and 6 x 7', '6 times 7 and 6 times 7 and 6 times 7'],
  ['(a+b)*c', '(a+b) times c'],
  ['12 / 4', '12 divided by 4'],
  ['22/7 and x/2', '22 over 7 and x over 2'],
  ['3/4 - ½', '3 quarters minus 1 half'],
  ['2 2/3', '2 and 2 thirds'],
  ['30 km/h', '30 km per hour'],
  ['1939-1945, 1914 - 1918, 1939–45', '1939 to 1945, 1914 to 1918, 1939 to 45'],
  ['5–10 people, pages 3 - 7, 9:00 - 10:30', '5 to 10 people, pages 3 to 7, 9:00 to 10:30'],
  ['Who starred in M*A*S*H?', 'Who starred in MASH?'],
])('reads %j as a teacher would', (text, spoken) => {
  expect(speakable(text)).toBe(spoken);
});

it.each([
  'A well-known X-ray of a B-52, in COVID-19 times',
  'Lotus 1-2-3 won 3-1, with 5-10 players',
  'Born 25/12/1990, 1990-12-25 or 25-12-90',
  'On 5/11, in the 1998/99 season, open 24/7',
  'Solve it by 25/12/1990 with a 3-sided X-ray',
  'Salt and/or pepper, AC/DC, I/O, n/a',
  'Round 2 - a hard one - I think',
  'Apollo 11 - (the first landing)',
  'A 5* hotel, an A* and a 4x4',
])('finds no sum in %j', (text) => {
  expect(speakable(text)).toBe(text);
});

it('cuts a long line between words', () => {
  const line = speakable('elephant '.repeat(500));
  expect(line.length).toBeLessThanOrEqual(LONGEST_LINE);
  expect(line).toMatch(/^(elephant ){60,}elephant$/);
  expect(speakable('a'.repeat(5000))).toHaveLength(LONGEST_LINE);
});

it('lets through only printable ASCII without brackets', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (text) => {
      expect(speakable(text)).not.toMatch(/[^ -~]|[[\]<>]/);
    }),
  );
});

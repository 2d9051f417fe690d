import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LONGEST_LINE, speakable } from '../../../src/cabinet/audio/speech-engine';
import { CHARACTERS } from '../../../src/common/characters';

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
  ['10⁻³ or 10^-3 or 2¹²', '10 to the minus 3 or 10 to the minus 3 or 2 to the power of 12'],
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

it.each([
  ['What C is CO₂?', 'What C is C O 2?'],
  ['Ca(OH)₂, C₆H₁₂O₆ and NaCl', 'C A O H 2, C 6 H 12 O 6 and N A C L'],
  ['CO₂ + H₂O → glucose + O₂', 'C O 2 + H 2 O gives glucose + O 2'],
  ['acid + alkali → salt', 'acid + alkali gives salt'],
  ['Paris → Rome', 'Paris to Rome'],
  ['as x → ∞', 'as x tends to infinity'],
  ['N₂ + 3H₂ ⇌ 2NH₃(g)', 'N 2 + 3 H 2 is in equilibrium with 2 N H 3 gas'],
  ['What R is shown by ⇌?', 'What R is shown by the equilibrium sign?'],
  ['Cu²⁺, SO₄²⁻, H⁺ and e⁻', 'C U 2 plus, S O 4 2 minus, H plus and e minus'],
  ['¹⁴C', '14 C'],
  ['The BBC, CDs, Al and McDonald', 'The BBC, CDs, Al and McDonald'],
  ['λ, ΔH, ∆T, sin θ, 2πr', 'lambda, delta H, delta T, sin theta, 2 pi r'],
  ['an α-particle', 'an alpha particle'],
  ['θ² - φ', 'theta squared minus phi'],
  ['το νερό του Οδυσσέα', 'to nero tou odissea'],
  ['1 Ω, 4.7k\u2126, the unit Ω', '1 ohm, 4.7 kilo-ohms, the unit omega'],
  ['5 µm or 5 μm', '5 micrometres or 5 micrometres'],
  ['-5°C is 23 °F', 'minus 5 degrees Celsius is 23 degrees Fahrenheit'],
  ['3 m s⁻¹', '3 m s to the minus 1'],
  ['xⁿ⁺¹, eˣ, x²ⁿ', 'x to the power of n+1, e to the power of x, x to the power of 2n'],
  ['x₁ + uₙ, log₂ 8', 'x 1 + u n, log base 2 8'],
  ['¾, ⅝, ⅒, 2⅓', '3 quarters, 5 eighths, 1 tenth, 2 and 1 third'],
  ['x ⩾ 3 ⇒ x ∈ ℝ', 'x greater than or equal to 3 implies x is in the real numbers'],
  ['AB ∥ CD ∴ ∛8', 'AB is parallel to CD therefore cube root of 8'],
  ['B♭, F♯ and C♮', 'B flat, F sharp and C natural'],
  ['Dŵr, Łódź, țară, Ħamrun', 'Dwr, Lodz, tara, Hamrun'],
])('reads %j as a science, music or language teacher would', (text, spoken) => {
  expect(speakable(text)).toBe(spoken);
});

it('has a reading for all of the range beyond Latin-1, but for plain shapes', () => {
  const silent = [...CHARACTERS].filter((each) => each > 'ÿ' && speakable(`x${each} y`) === 'x y');
  expect(silent.join('')).toBe('◀▶▲▼◇●○');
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

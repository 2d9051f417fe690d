import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeOf } from '../../src/questions/judge/judge';
import { LEXICON } from '../../src/questions/judge/lexicon';
import { forAll, question } from '../support/play';

/** Each case is `typed: answer`. */
const RIGHT = {
  plurals: `pixels: Pixel; tallies: Tally; mice: Mouse; negative numbers: Negative number; kidney: Kidneys;
    cacti: Cactus; larva: Larvae; wolves: Wolf; children: Child; firemen: Fireman; axes: Axis; axes: Axe;
    vertices: Vertex; mitochondrion: Mitochondria; potatoes: Potato; mothers in law: Mother-in-law;
    hotdogs: Hot dog; cookies: Cookie; alveolus: Alveoli; teeth: Tooth; viruses: Virus; oxen: Ox`,
  numbers: `6: Six; ten: 10; 60 degrees: Sixty degrees; Henry 8: Henry VIII; henry the eighth: Henry VIII;
    henry 8th: Henry VIII; twenty-one: 21; a hundred and one: 101; 1,000,000: Million; one million: Million;
    1.5 million: 1,500,000; two thousand and one: 2001; ten sixty six: 1066; nineteen oh five: 1905;
    3rd: Third; twenty first: 21st; minus two: -2; negative 2: −2; three point one four: 3.14; xiv: 14;
    world war 2: World War II; second world war: World War II; ww2: World War II; 0: Zero; nought: 0;
    4th of july: July 4; apollo eleven: Apollo 11; 3 musketeers: The Three Musketeers; 1 000 000: 1000000;
    Lotus 1-2-3: Lotus 123; catch twenty two: Catch-22; 2,3,5: 2, 3, 5; 1939 to 1945: 1939–1945`,
  values: `1/4: Quarter; 0.5: 1/2; 1.30: 1.3; 2.50: £2.50; 50 percent: 50%; fifty per cent: 50%; half: 0.5;
    three quarters: ¾; two thirds: 2/3; 1/3: A third; 1/3: Third; one and a half: 1.5; 3/2: 1½; 5.0: 5; 0.5: 50%;
    £2.5: £2.50; 5 pounds: £5; 5 centimetres: 5 cm; 90: 90°; 90 degrees: 90°; 100 degrees celsius: 100 °C;
    60: Sixty degrees; 1000: 10³; 2.30pm: 2:30 PM; 1066 AD: 1066; 10.0: 10; 100: 100.00`,
  brackets: `Newton: (Sir Isaac) Newton; isaac newton: (Sir Isaac) Newton; sir isaac newton: (Sir Isaac) Newton;
    mitochondrion: Mitochondria (accept mitochondrion); holland: Netherlands (or Holland); color: Colour / Color;
    mercury: Mercury (planet); deoxyribonucleic acid: DNA (deoxyribonucleic acid); co2: Carbon dioxide (CO₂);
    color: Colo(u)r; autumn: Fall / Autumn; gray: Grey/Gray; iron iii oxide: Iron(III) oxide; 3,4: (3,4)`,
  spellings: `St Lucia: Saint Lucia; sulphur: Sulfur; sulphuric acid: Sulfuric acid; gray: Grey; plow: Plough;
    esophagus: Oesophagus; centre: Center; aluminum: Aluminium; donut: Doughnut; mt etna: Mount Etna;
    doctor who: Dr. Who; rock n roll: Rock and roll; rock and roll: Rock 'n' roll; colours: Color; ionisation: Ionization`,
  phrases: `juliet and romeo: Romeo and Juliet; salt + pepper: Salt and pepper; it is the moon: Moon; usa: United States;
    pacific: Pacific Ocean; mount etna: Etna; walter raleigh: Sir Walter Raleigh; red green blue: Red, green and blue;
    eire: Ireland or Eire; mass: Weight – also accept mass; koeln: Köln; dec 25th: 25 December; 20/7/1969: 20 July 1969;
    75p: £0.75; 9.45: 9:45; 5 metres per second: 5 m/s; (-1,4): (-1, 4)`,
  'other forms': `1914-18: 1914–1918; 1000g: 1 kg; 0.5 litres: 500 ml; the beatles: Beatles, The; feb: February;
    7: x = 7; six: 6 sides; leeds utd: Leeds United; lisbon i think: Lisbon; x = 7: 7; x=-2.5: -2.5; queen victoria: Victoria`,
  articles: `to run: Run; run: To run; chien: le chien; chien: Le chien; hund: der Hund; Katze: Die Katze;
    eau: l'eau; el perro: Perro; le chien: le chien`,
  signs: `CO2: CO₂; h2o: H₂O; x^2: x²; x2: x²; x squared: x²; pi: π; 2 pi r: 2πr; pi r squared: πr²; 10^3: 10³;
    10^-3: 10⁻³; 2^10: 2¹⁰; alpha: α; Ω: Omega; na+: Na⁺; cl-: Cl⁻; ca2+: Ca²⁺; c sharp: C#; f#: F♯; b flat: B♭;
    c plus plus: C++; e=mc2: E = mc²; root 2: √2; 3x4: 3 × 4; cm2: cm²; a star: A*`,
};

const SLIPS = `mozarella: Mozzarella; farenheit: Fahrenheit; pythagorus: Pythagoras; confeti: Confetti;
  carribean: Caribbean; ghandi: Gandhi; shakespear: Shakespeare; sulpher: Sulfur; the beatels: The Beatles; new zeland: New Zealand; thirten: Thirteen;
  ninty nine: 99; sodium cloride: Sodium chloride; chocolite: Chocolate; kangaros: Kangaroo; newtin: (Sir Isaac) Newton`;

const WRONG = {
  'other words and names': `Million: Billion; Hurling: Curling; Ireland: Iceland; desert: Dessert; Austria: Australia;
    quarter: Quartet; adsorption: Absorption; lion kind: Lion King; Columbia: Colombia; hermana: Hermano;
    eighty: Eight; Irelands: Iceland; north role: North Pole`,
  phrases: `trick: Trick or treat; salt: Salt and pepper; venus or mars: Venus; ph: Peter Hall; korea: North Korea;
    mount jordan: River Jordan; 1.25: 1:25; 4 june: 4 July; 75p: £75; le poison: le poisson; (4,1): (1,4); fourty: 14;
    8: x = 7; 100 g: 1 kg; king victoria: Queen Victoria; 3, 2, 1: 1, 2, 3; kong: King Kong; 5 cubic metres: 5 m²; 5 m: 5 m²; metres: Metres/second`,
  'other initials': `nozzarella: Mozzarella; ozzarella: Mozzarella; the nozzarella: The Mozzarella; the nole: The Nile`,
  chemistry: `sulfite: Sulfate; sulphite: Sulfate; nitrite: Nitrate; sodium chlorite: Sodium chlorate; ethene: Ethane;
    bromite: Bromate; ethanal: Ethanol; maltase: Maltose; pentyne: Pentene; iron(II) oxide: Iron(III) oxide;
    iron oxide: Iron (III) oxide; CO: CO₂; cl: Cl⁻; na: Na⁺; vitamin d: Vitamin C; vitamin: Vitamin C; vitamind: Vitamin C`,
  signs: `2: -2; 15: 1.5; C: C#; AC: AC/DC; 103: 10³; 104: 10⁴; x3: x²; 32: 3-2; 2x+1: 2(x+1); x+1: x-1; o: O-;
    minor: A minor; b: B♭; 5: 5!; 2: 2n; f: f(x); 2: 1 / 2; km: km / h; 1960: 1960s`,
  numbers: `henry vii: Henry VIII; henry 7: Henry VIII; sixteen: 60; eighth: Eight; 6/8: 3/4; 0.33: 1/3; 13: 1.30;
    $2.50: £2.50; 5 km: 5 cm; 100 f: 100 °C; 4^2: 2^4; 44: 44 BC; 235: 2, 3, 5; 1: 100; 5: 0.5; 1.5: 1.05`,
  'false plurals': `mar: Mars; wale: Wales; new: News; pari: Paris; bras: Brass; princes: Princess; ellipse: Ellipsis;
    oman: Omen; india: Indium; axe: Axis`,
  brackets: `planet: Mercury (planet); sir isaac: (Sir Isaac) Newton; france: Paris (France); weight: Mass (not weight);
    newton (or einstein): Newton; input: Input/output; accept: Mass (accept weight)`,
  articles: `la chien: le chien; angeles: Los Angeles; angeles: Los angeles; hard: Die Hard; El salvador: Salvador; le: le chien`,
};

/** The cases that are not judged as they should be. */
const misjudged = (cases, wanted, lexicon = LEXICON) =>
  cases.split(/;\s+/).filter((each) => {
    const [typed, answer] = each.split(': ');
    return judgeOf(question(answer), lexicon ?? undefined)(typed) !== wanted;
  });

describe('rule 9: a fair host', () => {
  it.each(Object.keys(RIGHT))('accepts %s, even where no slip is forgiven', (kind) => {
    expect(misjudged(RIGHT[kind], 'right')).toEqual([]);
  });

  it('knows a slip', () => {
    expect(misjudged(SLIPS, 'slip')).toEqual([]);
  });

  it.each(Object.keys(WRONG))('is not misled by %s', (kind) => {
    expect(misjudged(WRONG[kind], 'wrong')).toEqual([]);
  });

  it("refuses what the file gives as a wrong choice, unless that is the answer's own spelling", () => {
    const judge = judgeOf(
      { ...question('Necessary'), wrong: ['Neccessary', 'NECESSARY'] },
      LEXICON,
    );
    expect(['neccessary', 'necessery', 'necessary'].map(judge)).toEqual(['wrong', 'slip', 'right']);
  });

  it('needs no word list for numbers, signs, regular plurals or slips', () => {
    const cases = [RIGHT.numbers, RIGHT.values, RIGHT.signs, 'pixels: Pixel; tallies: Tally'];
    expect(misjudged(cases.join('; '), 'right', null)).toEqual([]);
    expect(misjudged('mozarella: Mozzarella; flavour: Flavor', 'slip', null)).toEqual([]);
    expect(misjudged(`${WRONG.chemistry}; ${WRONG.signs}`, 'wrong', null)).toEqual([]);
  });

  it('accepts any answer as it is written, and never an empty one', () => {
    const piece = fc.constantFrom(
      ...'a|the|le|one|half|point|x|0|15|(|)|/|-|²|π|.|%|s| | |£|constructor'.split('|'),
    );
    forAll(
      fc.string({ unit: piece, minLength: 1 }).filter((text) => text.trim() !== ''),
      (answer) =>
        expect([answer, ''].map(judgeOf(question(answer), LEXICON))).toEqual(['right', 'wrong']),
      300,
    );
  });

  it('is not held up by huge or intricate answers', () => {
    const huge = [
      'e' + '\u0301\u0316'.repeat(500_000),
      ' '.repeat(1e6) + '-',
      '(a) '.repeat(250_000),
    ];
    const judge = judgeOf(question('cats ii '.repeat(29), ...huge, 'Dog'), LEXICON);
    expect(['dogs', 'cats '.repeat(200_000)].map(judge)).toEqual(['right', 'wrong']);
  });
});

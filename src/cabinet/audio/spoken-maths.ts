import { LOOK_ALIKES } from '../../common/text';
import { greekRules, scienceRules } from './spoken-science';

export type Rule = readonly [RegExp, string | ((match: string, ...groups: string[]) => string)];

const PARTS: Readonly<Record<string, string>> = {
  2: 'half',
  3: 'third',
  4: 'quarter',
  5: 'fifth',
  6: 'sixth',
  7: 'seventh',
  8: 'eighth',
  9: 'ninth',
  10: 'tenth',
};

/** Signs that have one reading wherever they stand. The longer come first. */
const SIGNS: Readonly<Record<string, string>> = {
  '<=': 'less than or equal to',
  '>=': 'greater than or equal to',
  '!=': 'is not equal to',
  '->': 'to',
  '→': 'to',
  '≤': 'less than or equal to',
  '≥': 'greater than or equal to',
  '≠': 'is not equal to',
  '≈': 'is about',
  '<': 'less than',
  '>': 'greater than',
  '−': 'minus',
  '±': 'plus or minus',
  '×': 'times',
  '÷': 'divided by',
  '√': 'square root',
  '∛': 'cube root',
  '∞': 'infinity',
  '∠': 'angle',
  '°': 'degrees',
  '≡': 'is identical to',
  '≅': 'is congruent to',
  '∝': 'is proportional to',
  '∓': 'minus or plus',
  '∜': 'fourth root',
  '∑': 'the sum of',
  '∏': 'the product of',
  '∫': 'the integral of',
  '∂': 'partial d',
  '∇': 'del',
  '∘': 'composed with',
  '‰': 'per thousand',
  '⊥': 'is perpendicular to',
  '∥': 'is parallel to',
  '△': 'triangle',
  '∴': 'therefore',
  '∵': 'because',
  '∈': 'is in',
  '∉': 'is not in',
  '∩': 'intersection',
  '∪': 'union',
  '⊂': 'is a subset of',
  '⊃': 'is a superset of',
  '⊆': 'is a subset of or equal to',
  '⊇': 'is a superset of or equal to',
  '∅': 'the empty set',
  ℕ: 'the natural numbers',
  ℤ: 'the integers',
  ℚ: 'the rational numbers',
  ℝ: 'the real numbers',
  ℂ: 'the complex numbers',
  '∧': 'and',
  '∨': 'or',
  '¬': 'not',
  '⊕': 'exclusive or',
  '∀': 'for all',
  '∃': 'there exists',
  '←': 'left arrow',
  '↑': 'up arrow',
  '↓': 'down arrow',
  '↔': 'to and from',
  '↦': 'maps to',
  '⇌': 'is in equilibrium with',
  '⇐': 'is implied by',
  '⇒': 'implies',
  '⇔': 'if and only if',
  '♭': 'flat',
  '♮': 'natural',
  '♯': 'sharp',
  '♩': 'crotchet',
  '♪': 'quaver',
  '♫': 'quavers',
  '♠': 'spades',
  '♥': 'hearts',
  '♦': 'diamonds',
  '♣': 'clubs',
  '♀': 'female',
  '♂': 'male',
  '•': 'dot',
  '★': 'star',
  '✓': 'tick',
  '✗': 'cross',
};

/** Where these are found, even a hyphen with no spaces round it is a minus. */
const SIGN_OF_A_SUM =
  /[=^√×÷−]|[\d)a-z] ?\+ ?[\d(]|\b(?:calculate|work out|solve|simplify|evaluate)\b|\bis [\d(][-\d.*/x() ]*\?/i;

/** Dates, seasons, and the few pairs of numbers that are names. */
const NAMES_IN_FIGURES = [
  /[0-3]?\d[-/][0-3]?\d[-/](?:\d{4}|\d\d)/,
  /\d{4}[-/]\d\d[-/]\d\d/,
  /(?<=\b[Oo]n )\d\d?\/\d\d?/,
  /(?:1[89]|20)(?!00)\d\d\/(?:\d{4}|\d\d)/,
  /24\/7|9\/11|50[-/]50|20\/20/,
].map(({ source }) => source);
const NOT_A_SUM = new RegExp(`(?<![\\d/-])(${NAMES_IN_FIGURES.join('|')})(?![\\d/]|-\\d| ?=)`);

function years(match: string, from: string, to: string, isSum: boolean): string {
  // 1939-45 leaves out the century, but 2000 - 45 is a sum.
  const end = isSum || match.includes(' ') ? to : from.slice(0, -to.length) + to;
  return Number(end) > Number(from) ? `${from} to ${to}` : match;
}

function fraction(match: string, whole: string | undefined, top: string, bottom: string): string {
  const part = PARTS[bottom];
  if (!part || Number(top) >= Number(bottom)) return match;
  const parts = `${top} ${part}${top === '1' ? '' : 's'}`;
  return whole ? `${whole} and ${parts}` : parts;
}

/** What only looks like arithmetic, and so is read before it. */
const NOT_ARITHMETIC: readonly Rule[] = [
  [/\b[A-Z](?:\*[A-Z]){3,}\b/g, (title) => title.replaceAll('*', '')],
  [/(?<![\p{L}\d])<([a-z][a-z\d]*) ?\/?>/giu, ' $1 '],
  [/<\/([a-z][a-z\d]*)>/gi, ' slash $1 '],
  [/(?<=\b(?:pages|pp\.|age[sd]|chapters|verses|years) \d+) ?[-–] ?(?=\d)/gi, ' to '],
  [/(?<=\d:\d\d) ?[-–] ?(?=\d)/g, ' to '],
  [
    /(?<=(?<!\p{L})k?m)\/([hs])(?!\p{L})/gu,
    (_, unit) => (unit === 'h' ? ' per hour' : ' per second'),
  ],
];

const NOTATION: readonly Rule[] = [
  [/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize('NFKD').replace('⁄', '/')}`],
  // x²ⁿ is not x squared, times n.
  [
    /(?<![²³¹⁰-ⁿ])[²³][ⁱᵐⁿˣʸ⁺⁻][²³¹⁰-ⁿˣʸᵐ]*/g,
    (raised) => ` to the power of ${raised.normalize('NFKD')} `,
  ],
  [/[²³¹⁰-ⁿˣʸᵐ]+/g, (raised) => `^${raised.normalize('NFKD')}`],
  [/^ ?•/g, ''],
  [/(?<=\d)\*\*(?=\d)/g, '^'],
];

function operators(isSum: boolean): Rule[] {
  // Outside a sum, a capital is an initial, and "a" is a word.
  const letter = isSum ? '[a-zA-Z]' : '(?!a \\p{L}{2})[a-z]';
  const left = `(?<=[\\d)%°\\p{sc=Greek}_]|\\d[a-z]{1,2}|(?<![\\p{L}'’])${letter})`;
  const right = `(?=[-−]?(?:[£$€.]?\\d|[√∞\\p{sc=Greek}_]|\\((?!\\p{L}{3})|${letter}(?![\\p{L}'’]))|\\? ?=)`;
  const between = (sign: string): RegExp => new RegExp(left + sign + right, 'gu');
  return [
    [
      /\b((?:1\d|20)\d\d) ?[-–] ?(\d{4}|\d\d)\b(?! ?=)/g,
      (match, from, to) => years(match, from, to, isSum),
    ],
    [between(isSum ? ' ?[-–] ?' : ' [-–] '), ' minus '],
    [/(?<=\d)–(?=\d)/g, ' to '],
    [new RegExp(`(?<=^|[\\s(=^*/×÷<>√])[-–](?=\\.?\\d|${letter}(?!\\p{L}))`, 'gu'), ' minus '],
    [/(?<![\d./])(?:(\d+) )?(\d)\/(\d\d?)(?![\d/^]|\.\d)/g, fraction],
    [between(' / '), ' divided by '],
    [between(isSum ? '/' : '(?:(?<=[\\d)π])/|/(?=[\\d(]))'), ' over '],
    [between('(?:[*·⋅]| [*·⋅] )'), ' times '],
    [isSum ? /(?<=\d)(?: x |x)(?=\d)/g : /(?<=\d) x (?=\d)/g, ' times '],
  ];
}

const NAMES: readonly Rule[] = [
  [/ ?\^ ?2(?!\.?\d)/g, ' squared '],
  [/ ?\^ ?3(?!\.?\d)/g, ' cubed '],
  [/(?<=[\w)\p{sc=Greek}])\^(?=−| minus)/gu, ' to the '],
  [/(?<=[\w)\p{sc=Greek}])(?:\^| \^ (?=[\d(]|\w\b))/gu, ' to the power of '],
  [/\^/g, ' caret '],
  [/[√∛∜](?= ?[\d(\p{sc=Greek}]|\w| \w\b| minus)/gu, '$& of '],
  [/_{2,}|\b_\b|[□☐]/g, ' blank '],
  [new RegExp(Object.keys(SIGNS).join('|'), 'g'), (sign) => ` ${SIGNS[sign] ?? ''} `],
];

function rewrite(text: string, rules: readonly Rule[]): string {
  return rules.reduce((line, [pattern, reading]) => {
    // Each overload of `replace` takes only one kind of reading.
    const read =
      typeof reading === 'string' ? line.replace(pattern, reading) : line.replace(pattern, reading);
    return read.replace(/ {2,}/g, ' ');
  }, text);
}

/** Puts sums and science into words. What may be a hyphen, a date or a score is left as it is. */
export function spokenMaths(written: string): string {
  const text = rewrite(written.normalize('NFC'), LOOK_ALIKES);
  const rules = [
    ...NOT_ARITHMETIC,
    ...scienceRules(text),
    ...NOTATION,
    ...operators(SIGN_OF_A_SUM.test(text)),
    ...NAMES,
    ...greekRules(text),
  ];
  return text
    .replace(/\s+/g, ' ')
    .split(NOT_A_SUM)
    .map((piece, index) => (index % 2 === 0 ? rewrite(piece, rules) : piece))
    .join('');
}

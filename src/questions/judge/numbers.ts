import { rewritten, type Rewrite } from './rewriting';

const CARDINALS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion'.split(
    ' ',
  );
const SCALES = [100, 1e3, 1e6, 1e9, 1e12];
const ODD_ORDINALS: Readonly<Record<string, string>> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

const VALUES = new Map(
  CARDINALS.map((word, index) => [
    word,
    SCALES[index - CARDINALS.indexOf('hundred')] ?? (index > 20 ? (index - 18) * 10 : index),
  ]),
);
const ORDINALS = new Map(
  [...VALUES].map(([word, value]) => [
    ODD_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`,
    value,
  ]),
);
const PARTS = new Map([
  ...[...ORDINALS].filter(([, value]) => value > 2),
  ...Object.entries({ half: 2, halve: 2, quarter: 4 }),
]);
VALUES.set('nought', 0).set('nil', 0);

export const NUMBER_WORDS = [...VALUES.keys(), ...ORDINALS.keys()];

const ROMAN = /^(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
const ROMAN_VALUES = [1, 5, 10, 50, 100, 500, 1000];

/** A value in figures, or undefined if it has no short and exact form. */
function figures(value: number): string | undefined {
  const text = String(Number(value.toPrecision(15)));
  return /^[\d.]{1,14}$/.test(text) ? text.replace('.', '⋅') : undefined;
}

function valueOf(text: string): number {
  return Number(text.replace('⋅', '.'));
}

/** The longest number in words at a place, such as "a hundred and first" or "1.5 million". */
function numberAt(words: readonly string[], start: number): { text: string; end: number } | null {
  let [total, group, room, end] = [0, 0, Infinity, start];
  for (let at = start; at < words.length; at++) {
    const [word = '', next = ''] = words.slice(at, at + 2);
    if (at === start && /^(?:a|[\d⋅]+)$/.test(word) && (VALUES.get(next) ?? 0) >= 100) {
      group = word === 'a' ? 1 : valueOf(word);
      continue;
    }
    if (word === 'and' && at === end && at > start && room >= 100) continue;
    const value = VALUES.get(word) ?? ORDINALS.get(word);
    // "One hundredth" is a fraction.
    if (value === undefined || (ORDINALS.has(word) && value >= 100 && at > start)) break;
    if (value < 100 && (value >= room || (value === 0 && at > start))) break;
    if (value > 100) [total, group] = [total + (group || 1) * value, 0];
    else group = value === 100 ? (group || 1) * value : group + value;
    room = value >= 100 ? value : value >= 20 ? 10 : 0;
    end = at + 1;
    if (ORDINALS.has(word)) return { text: `${total + group}th`, end };
  }
  const text = end > start && figures(total + group);
  return text ? { text, end } : null;
}

function partsIn(word = ''): number | undefined {
  return PARTS.get(word.replace(/s$/, ''));
}

const TIDYING: readonly Rewrite[] = [
  [/(?<=\d)(?:st|nd|rd)\b/g, () => 'th'],
  [/(?:^|(?<=(\d) ))point (?=\d)/g, (_, whole) => (whole ? '⋅' : '0⋅')],
  [/ ⋅/g, () => '⋅'],
  [/(?<=⋅\d*)0+\b/g, () => ''],
  [/⋅(?!\d)/g, () => ''],
  [/\b(?:minus|negative) (?=\d)/g, () => '− '],
  [/^\+ (?=\d)/g, () => ''],
  [/(?<=\d) (?:over|out of) (?=\d)/g, () => ' ÷ '],
  [/(?<=\d) to (?=\d)/g, () => ' − '],
  [
    /\b(\d{1,6}) (?:and )?(\d{1,6}) ÷ (\d{1,6})\b/g,
    (_, whole, top, bottom) => `${Number(whole) * Number(bottom) + Number(top)} ÷ ${bottom}`,
  ],
];

/** Numbers in one form: "one and a half" and 1½ are 3 ÷ 2, and "nineteen oh five" is 1905. */
export function inFigures(words: readonly string[]): string[] {
  const result: string[] = [];
  let followsWords = false;
  for (let at = 0; at < words.length;) {
    const [word = '', next] = words.slice(at, at + 2);
    const number = numberAt(words, at);
    const count = word === 'a' ? '1' : (number?.text ?? word);
    const end = number?.end ?? at + 1;
    const parts = /^\d+$/.test(count) ? partsIn(words[end]) : undefined;
    if (parts ?? /^(?:half|quarter)$/.test(word)) {
      result.push(parts ? count : '1', '÷', String(parts ?? partsIn(word)));
      [at, followsWords] = [parts ? end + 1 : end, false];
      continue;
    }
    const isOh: boolean = word === 'oh' && (followsWords || VALUES.has(next ?? ''));
    const text = isOh ? '0' : (number?.text ?? word);
    const isInWords: boolean = isOh || number !== null;
    result.push(followsWords && isInWords ? `${result.pop() ?? ''}${text}` : text);
    [at, followsWords] = [end, isInWords];
  }
  return /\d/.test(result.join('')) ? rewritten(result, TIDYING) : result;
}

export function isNumeral(word: string): boolean {
  return ROMAN.test(word);
}

/** A single letter is a numeral only if it is I, V or X, and stands alone or after a word. */
export function withoutNumerals(words: readonly string[]): string[] {
  return words.map((word, index) => {
    const isPlaced = words.length === 1 || (words[index - 1]?.length ?? 0) > 2;
    if (!isNumeral(word) || (word.length === 1 && !(isPlaced && 'ivx'.includes(word)))) return word;
    const values = Array.from(word, (letter) => ROMAN_VALUES['ivxlcdm'.indexOf(letter)] ?? 0);
    return String(
      values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0),
    );
  });
}

/** Henry the Eighth is Henry 8, and the Second World War is World War 2. Eighth alone is not 8. */
export function withoutOrdinals(words: readonly string[]): string[] {
  return rewritten(words, [
    [/(?<=\p{L}) (?:the )?(\d+)th\b/gu, (_, number) => ` ${number}`],
    [/^(\d+)th (\p{L}+ \p{L}+)$/gu, (_, number, name) => `${name} ${number}`],
  ]);
}

/** Lotus 1-2-3 is Lotus 123, though 3-2 is not 32. */
export function runTogether(words: readonly string[]): string[] {
  return rewritten(words, [
    [/(?<=^\p{L}{3,} )\d(?: (?:− )?\d){2,}$/gu, (run) => run.replace(/\D/g, '')],
  ]);
}

function valued(pattern: RegExp, value: (one: number, other: number) => number) {
  return (words: readonly string[]): string[] =>
    rewritten(words, [
      [pattern, (whole, one, other) => figures(value(valueOf(one), Number(other))) ?? whole],
    ]);
}

export const fractionsValued = valued(
  /(?<![⋅\d]|÷ )([\d⋅]+) ÷ (\d+)(?![⋅\d]| ÷)/g,
  (top, bottom) => top / bottom,
);
export const percentageValued = valued(/^([\d⋅]+) %$/g, (percent) => percent / 100);
export const powerValued = valued(/^(\d+) \^ (\d+)$/g, (base, power) => base ** power);

/** "Third" may be 1/3 as well as 3rd. */
export function asFraction(words: readonly string[]): string[] {
  const parts = words.length === 1 && !words[0]?.endsWith('s') && partsIn(words[0]);
  return parts ? ['1', '÷', String(parts)] : [...words];
}

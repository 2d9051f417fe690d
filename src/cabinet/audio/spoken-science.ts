import { withoutAccents } from '../../common/text';
import type { Rule } from './spoken-maths';

/** Each letter's name, and its sound in a word of modern Greek. */
// prettier-ignore
const GREEK: Readonly<Record<string, readonly [name: string, sound: string]>> = {
  α: ['alpha', 'a'], β: ['beta', 'v'], γ: ['gamma', 'g'], δ: ['delta', 'd'], ε: ['epsilon', 'e'],
  ζ: ['zeta', 'z'], η: ['eta', 'i'], θ: ['theta', 'th'], ι: ['iota', 'i'], κ: ['kappa', 'k'],
  λ: ['lambda', 'l'], μ: ['mu', 'm'], ν: ['nu', 'n'], ξ: ['xi', 'x'], ο: ['omicron', 'o'],
  π: ['pi', 'p'], ρ: ['rho', 'r'], σ: ['sigma', 's'], ς: ['sigma', 's'], τ: ['tau', 't'],
  υ: ['upsilon', 'i'], φ: ['phi', 'f'], χ: ['chi', 'h'], ψ: ['psi', 'ps'], ω: ['omega', 'o'],
};

/** An accent, a final sigma or four letters together are language, and not symbols. */
const GREEK_WORD = /\p{sc=Greek}{4}|\p{sc=Greek}[ά-ΰςϊ-ώ]|[Ά-ΐά-ΰϊ-ώ]\p{sc=Greek}/u;

export function greekRules(text: string): Rule[] {
  const letters = (run: string): string => withoutAccents(run).toLowerCase();
  const sounded = (word: string): string =>
    letters(word)
      .replaceAll('ου', 'ou')
      .replace(/./g, (letter) => GREEK[letter]?.[1] ?? letter);
  const named = (letter: string): string => ` ${GREEK[letters(letter)]?.[0] ?? ''} `;
  const words: Rule[] = GREEK_WORD.test(text) ? [[/\p{sc=Greek}{2,}/gu, sounded]] : [];
  return [...words, [/(\p{sc=Greek})(?:-(?=\p{L}{3}))?/gu, (_, letter) => named(letter)]];
}

const UNITS: Readonly<Record<string, string>> = {
  Ω: 'ohm',
  kΩ: 'kilo-ohm',
  MΩ: 'mega-ohm',
  μm: 'micrometre',
  μg: 'microgram',
  μs: 'microsecond',
  μl: 'microlitre',
  μL: 'microlitre',
  μA: 'micro-amp',
  μV: 'microvolt',
  μF: 'microfarad',
  Å: 'angstrom',
};
const MEASURE = new RegExp(`(\\d[\\d.,]*) ?(${Object.keys(UNITS).join('|')})(?!\\p{L})`, 'gu');

const STATES: Readonly<Record<string, string>> = {
  s: 'solid',
  l: 'liquid',
  g: 'gas',
  aq: 'aqueous',
};

/** Symbols and counts, then perhaps a charge and a state. */
const FORMULA =
  /(?<!\p{L})((?:[A-Z][a-z]?[₀-₉ₙₓ]*|\((?:[A-Z][a-z]?[₀-₉]*)+\)[₀-₉ₙ]+)+)([²³⁴-⁷]?[⁺⁻](?![²³¹⁰-ⁿ]))?(?: ?\((s|l|g|aq)\))?(?!\p{L})/gu;
/** With no count or charge, only a common element beside another tells a formula from a word. */
const COMPOUND = /^(?=.{3})(?:[A-Z]|Ag|Al|Ba|Br|Ca|Cl|Cu|Fe|Li|Mg|Mn|Na|Pb|Si|Zn)+(?<=[a-z].*)$/;

function formula(match: string, body: string, charge?: string, state?: string): string {
  if (charge === undefined && !/[₀-₉]/.test(body) && !COMPOUND.test(body)) return match;
  const spelled = body
    .normalize('NFKC')
    .toUpperCase()
    .match(/\d+|[A-Z]/g);
  return ` ${spelled?.join(' ') ?? ''} ${charge ?? ''} ${STATES[state ?? ''] ?? ''} `;
}

/** What is read before the sums: units, formulae, charges and the arrow of a reaction. */
export function scienceRules(text: string): Rule[] {
  const isReaction = /[A-Za-z)][₀-₉]|[\p{L})⁺⁻] \+ \d*\p{L}{2}/u.test(text);
  return [
    [/µ/g, 'μ'],
    [MEASURE, (_, amount, unit) => `${amount} ${UNITS[unit] ?? ''}${amount === '1' ? '' : 's'}`],
    [/° ?C(?!\p{L})/gu, '° Celsius'],
    [/° ?F(?!\p{L})/gu, '° Fahrenheit'],
    [/→(?= ?(?:[-−]?∞|0(?![\d.])))/g, ' tends to '],
    [/→|->/g, (arrow) => (isReaction ? ' gives ' : arrow)],
    [/⇌(?= ?[?.,]|$)/g, ' the equilibrium sign '],
    [FORMULA, formula],
    [
      /([²³⁴-⁷]?)([⁺⁻])(?![²³¹⁰-ⁿˣʸᵐ])/g,
      (_, size, sign) => ` ${size.normalize('NFKC')} ${sign === '⁺' ? 'plus' : 'minus'} `,
    ],
    // A mass number stands before its element.
    [/(?<=^|[\s(])[²³¹⁰⁴-⁹]+(?=[₀-₉]* ?[A-Z])/g, (mass) => `${mass.normalize('NFKC')} `],
    [/(?<=\blog)(?=[₀-₉ₐₙ])/g, ' base '],
    [/[₀-₎ₐₙᵣₓ]+/g, (lowered) => ` ${lowered.normalize('NFKC')} `],
  ];
}

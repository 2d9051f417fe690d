import { folded, plain } from '../../common/text';

const GREEK_NAMES =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );

/** Marks that change a meaning become signs, and so outlive the punctuation. In order. */
const MARKS: readonly (readonly [RegExp, string])[] = [
  [/&|(?<=\p{L}{2}) ?' ?n ?'? ?(?=\p{L}{2})(?<=[' ])|(?<=\p{L}{2}) n'? (?=\p{L}{2})/gu, ' and '],
  [/(?<=\p{L}{3}) ?\+ ?(?=\p{L}{3})/gu, ' and '],
  // The # is beside Enter, and makes nothing but a note or a language sharp.
  [/(?<=\p{L}{4})#$/gu, ''],
  // The stars of M*A*S*H are punctuation, and x² may be typed as x2, though 10³ is not 103.
  [/(?<=\p{L})(?:\*(?=\p{L})|\^)|'/gu, ''],
  [/(?<=\(-?[\d.]+),(?=-?[\d.]+\))/g, ' '],
  [/(?<=(?:^|[^\d.])[1-9]\d{0,2}(?:[, ]\d{3})*)[, ](?=\d{3}(?![\d/]))/g, ''],
  [/(?<=\d)\.(?=\d\d ?[ap]\.?m\b)|(?<=\d) ?: ?(?=\d)/g, '∶'],
  [/(?<=\d)[,·](?=\d)|(?<!\p{L})\.(?=\d)/gu, '⋅'],
  [/(?<!\d)⋅/g, '0⋅'],
  [/(?<=\d) ?[/⁄] ?(?=\d)|⁄/g, '÷'],
  [/(?<=\d) ?[x*] ?(?=\d)/g, '×'],
  // A hyphen joins Catch-22, but is a sign in -2, 3-2, x-1, the blood group O- and the ion Cl-.
  [
    /(?<!\p{L} ?)- ?(?=\d)|(?<=(?:^|[\d (+])[xyn]) ?- ?(?=\d)|(?<=(?:^|\P{L})(?:\p{L}|ab|br|cl|oh)|\d) ?-$/gu,
    '−',
  ],
  [/(?<=\p{L}{2} )-(?=\d)/gu, '−'],
  [/(?<=\d)!/g, '¡'],
  [/(?<!^)\(([^()]*[+−][^()]*)\)|^\(([^()]*[+−][^()]*)\)(?!$)/g, '⟨$1$2⟩'],
  [/♯/g, '#'],
];

const WORD = /\d+(?:⋅\d+)?(?:(?:st|nd|rd|th)\b)?|[\p{L}\p{M}]+|[\p{N}\p{Sm}\p{Sc}#%*^♭°¡⟨⟩]/gu;

/** Words and signs that are said in more than one way, and the way that is compared. */
const SHORT_FORMS = new Map(
  Object.entries({
    st: 'saint street',
    rd: 'road',
    utd: 'united',
    govt: 'government',
    rep: 'republic',
    intl: 'international',
    ave: 'avenue',
    mt: 'mount',
    dr: 'doctor',
    mr: 'mister',
    jr: 'junior jnr',
    prof: 'professor',
    capt: 'captain',
    v: 'vs versus',
    '%': 'percent',
    '°': 'degree degrees deg',
    '+': 'plus',
    '−': 'minus',
    '=': 'equals',
    '#': 'sharp',
    '∞': 'infinity',
    '√': 'sqrt',
  }).flatMap(([short, others]) => others.split(' ').map((other) => [other, short] as const)),
);

const SAID: readonly (readonly [RegExp, string])[] = [
  [/\bper cent\b/g, '%'],
  [/\bmiles (?:per|an) hour$|\bm p h$/g, 'mph'],
  [/\b(?:km|kilomet(?:re|er)s) (?:per |an )?h(?:r|our)?$|\bkmh$/g, 'kph'],
  [/\b(?:m|met(?:re|er)s) (?:per |a )?s(?:ec|econd)?(?= |$)/g, 'mps'],
  [/\b(?:square )?root (?:of )?(?=\d)/g, '√ '],
  [/(?<=\d) squared\b/g, ' ^ 2'],
  [/(?<=\d) cubed\b/g, ' ^ 3'],
  [/(?<=\d) to the power (?:of )?/g, ' ^ '],
  [/(?<=\d )(?:square|sq) (\p{L}+)$/gu, '$1 2'],
  [/(?<=\d )cubic (\p{L}+)$/gu, '$1 3'],
  [/^(\d+) pounds? (?:and )?(\d\d)(?: p| pence)?$/g, '£ $1⋅$2'],
  [/ squared\b/g, ' 2'],
  [/ cubed\b/g, ' 3'],
  [/(?<=\d) times (?=\d)/g, ' × '],
  [/(?<=^[a-g]) ♭/g, ' flat'],
  [/(?<=^[a-g])b(?= m(?:aj|in)or$)/g, ' flat'],
  [/(?<=^a) \*$/g, ' star'],
  [/^ww (?=[12])/g, 'world war '],
  [/^ww(?=ii?$)/g, 'world war '],
];

/** A text as words, figures and signs, with no case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  const normal = text
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[´`]/g, "'")
    .replace(/(?<=\d ?)º/g, '°')
    .normalize('NFKC');
  const simple = folded(plain(normal))
    .replace(/ +/g, ' ')
    .trim()
    .replace(
      /(?<!\p{Script=Greek})[α-ω](?!\p{Script=Greek})/gu,
      (letter) => ` ${GREEK_NAMES[letter.charCodeAt(0) - 'α'.charCodeAt(0)] ?? letter} `,
    );
  const words = MARKS.reduce((result, [from, to]) => result.replace(from, to), simple).match(WORD);
  // No answer is reduced to nothing.
  return words ?? (simple === '' ? [] : [simple.replaceAll(' ', '')]);
}

/** St for Saint, % for per cent, x2 for x squared. */
export function shortened(words: readonly string[]): string[] {
  return SAID.reduce((text, [from, to]) => text.replace(from, to), words.join(' '))
    .split(' ')
    .map((word) => SHORT_FORMS.get(word) ?? word);
}

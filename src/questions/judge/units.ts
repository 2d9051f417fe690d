/** Each unit's symbol, and its names in the singular. */
const NAMES = {
  mm: 'millimetre millimeter',
  cm: 'centimetre centimeter',
  m: 'metre meter',
  km: 'kilometre kilometer',
  mg: 'milligram',
  g: 'gram gramme',
  kg: 'kilogram kilo',
  ml: 'millilitre milliliter',
  l: 'litre liter',
  in: 'inch inche',
  ft: 'foot feet',
  yd: 'yard',
  lb: '',
  oz: 'ounce',
  mile: '',
  mph: '',
  kph: '',
  mps: '',
  sec: 'second',
  min: 'minute',
  hr: 'hour h',
  day: '',
  week: '',
  month: '',
  year: 'yr',
  hz: 'hertz',
  v: 'volt',
  w: 'watt',
  j: 'joule',
  n: 'newton',
  c: 'celsius celsiu centigrade',
  f: 'fahrenheit',
  p: 'pence penny',
  '£': 'pound',
  $: 'dollar',
  '¢': 'cent',
  '€': 'euro',
  '°': '',
  ad: 'ce',
};

const SYMBOLS = new Map(
  Object.entries(NAMES).flatMap(([symbol, names]) =>
    [symbol, ...names.split(' ').filter(Boolean)].map((name) => [name, symbol] as const),
  ),
);

/** The unit that each is a part or a multiple of, and how many of that it makes. */
// prettier-ignore
const SCALES = new Map<string, readonly [string, number]>(Object.entries({
  p: ['£', 0.01], '¢': ['$', 0.01], mm: ['m', 0.001], cm: ['m', 0.01], km: ['m', 1000],
  mg: ['g', 0.001], kg: ['g', 1000], ml: ['l', 0.001],
} as const));

function symbolOf(word: string): string | undefined {
  return SYMBOLS.get(word) ?? (word.length > 2 ? SYMBOLS.get(word.replace(/s$/, '')) : undefined);
}

const QUANTITY =
  /^(?:([£$€]|ad) )?((?:− )?[\d⋅]+(?: ÷ \d+)?)(?: (°)| (?:° )?(\S+))?((?<=\p{L}) [23])?$/u;

function quantityIn(words: readonly string[]): { amount: string[]; unit: string } | undefined {
  const [, before, amount, degrees, after, power = ''] = QUANTITY.exec(words.join(' ')) ?? [];
  const unit = before && after ? undefined : symbolOf(before ?? degrees ?? after ?? '');
  return amount && unit ? { amount: amount.split(' '), unit: unit + power.trim() } : undefined;
}

/** 5 centimetres is 5 cm or 50 mm, and £2 is 2 pounds or 200p. */
export function withUnitSymbol(words: readonly string[]): string[] {
  const quantity = quantityIn(words);
  if (!quantity) return [...words];
  const { amount, unit } = quantity;
  const [whole, scale] = SCALES.get(unit) ?? [];
  const value = Number(amount.join('').replace('⋅', '.')) * (scale ?? NaN);
  return whole && Number.isFinite(value)
    ? [String(Number(value.toPrecision(12))).replace('.', '⋅'), whole]
    : [...amount, unit];
}

/** A single letter may be algebra, so 2n is not 2. */
export function withoutUnit(words: readonly string[]): string[] {
  const isDoubtful = /^[cfhjnvw]$/.test(words.at(-1) ?? '') && !words.includes('°');
  return (!isDoubtful && quantityIn(words)?.amount) || [...words];
}

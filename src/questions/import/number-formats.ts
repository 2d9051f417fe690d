/** How a cell's number is shown, where that is what a player would answer. */
type Notation = (value: number) => string;

const BUILT_IN: readonly (readonly [string, string])[] = [
  ['9', '0%'],
  ['10', '0.00%'],
  ['12', '# ?/?'],
  ['13', '# ??/??'],
  ['16', 'd-mmm'],
];
const FRACTION = /^([#0]+\\? )?[?#0]+\/(?:([?#0]{1,3})|([1-9]\d{0,3}))$/;
const DAY_AND_MONTH = /^(\[[^\]]*\])?(dd?\\?[- ]mmmm?|mmmm?\\?[- ]dd?)(;@)?$/;
const DAY_MS = 86_400_000;
const dayAndMonth = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

function nearestDenominator(size: number, largest: number): number {
  const error = (parts: number): number => Math.abs(size - Math.round(size * parts) / parts);
  let best = 1;
  for (let parts = 2; parts <= largest && error(best) > 1e-12; parts++) {
    if (error(parts) < error(best) - 1e-12) best = parts;
  }
  return best;
}

function fraction(value: number, denominator: number, isMixed: boolean): string {
  const parts = Math.round(Math.abs(value) * denominator);
  const sign = value < 0 && parts > 0 ? '-' : '';
  if (parts % denominator === 0) return `${sign}${parts / denominator}`;
  const whole = isMixed ? Math.floor(parts / denominator) : 0;
  return `${sign}${whole > 0 ? `${whole} ` : ''}${parts - whole * denominator}/${denominator}`;
}

function formatFor(code: string, epoch: number): Notation | null {
  if (/^[0#.,]+ ?%$/.test(code)) return (value) => `${Number((value * 100).toPrecision(15))}%`;
  if (DAY_AND_MONTH.test(code)) return (value) => dayAndMonth.format(epoch + value * DAY_MS);
  const match = FRACTION.exec(code);
  if (!match) return null;
  const [, whole, places = '', fixed] = match;
  return (value) =>
    fraction(
      value,
      fixed ? Number(fixed) : nearestDenominator(Math.abs(value), 10 ** places.length - 1),
      whole !== undefined,
    );
}

/** The formats that matter, by the number of the cell style that uses them. */
export function shownFormats(styles: string, workbook: string): Map<string, Notation> {
  const epoch = /date1904="(1|true)"/.test(workbook) ? Date.UTC(1904, 0) : Date.UTC(1899, 11, 30);
  const idOf = (tag: string): string => /numFmtId="(\d+)"/.exec(tag)?.[1] ?? '';
  const codes = new Map(BUILT_IN);
  for (const [tag] of styles.matchAll(/<numFmt [^<>]*>/g)) {
    codes.set(idOf(tag), /formatCode="([^"]{0,40})"/.exec(tag)?.[1] ?? '');
  }
  const cellStyles = styles.split(/<\/?cellXfs\b/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  return new Map(
    cellStyles.flatMap((tag, index) => {
      const format = formatFor(codes.get(idOf(tag)) ?? '', epoch);
      return format ? [[String(index), format] as const] : [];
    }),
  );
}

/** The reader would give 50% as 0.5, 1/3 as 0.333333333333333, and 25 December with a year. */
export function withNumbersAsShown(xml: string, formats: ReadonlyMap<string, Notation>): string {
  const cells = /<c r="(\w+)" s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*>(?:[^<]*<\/f>)?)?<v>([^<]+)<\/v>/g;
  return xml.replace(cells, (cell, place: string, style: string, text: string) => {
    const [format, value] = [formats.get(style), Number(text)];
    // A larger number is beyond the range of a date.
    return format && Math.abs(value) < 1e7
      ? `<c r="${place}" t="str"><v>${format(value)}</v>`
      : cell;
  });
}

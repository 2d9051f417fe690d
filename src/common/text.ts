const FOLDS: readonly (readonly [RegExp, string])[] = [
  [/[\u2018-\u201b\u2032\u02bb\u02bc]/g, "'"],
  [/[\u201c-\u201f\u2033]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/\u2026/g, '...'],
  // Look-alikes. Those of the ohm, the kelvin and the ångström are folded by NFC.
  [/∆/g, 'Δ'],
  [/ϵ/g, 'ε'],
  [/ϑ/g, 'θ'],
  [/ϕ/g, 'φ'],
  [/ℓ/g, 'l'],
  [/[⋅∙]/g, '·'],
  [/[⁄∕]/g, '/'],
  [/∗/g, '*'],
  [/∣/g, '|'],
  [/∶/g, ':'],
  [/∼/g, '~'],
  [/˚/g, '°'],
  [/⩽/g, '≤'],
  [/⩾/g, '≥'],
  [/⟂/g, '⊥'],
  [/⟶/g, '→'],
  [/⟹/g, '⇒'],
  [/⟺/g, '⇔'],
  [/[⇄⇆⇋]/g, '⇌'],
  [/\s/g, ' '],
  [/[\p{Cc}\p{Cf}]/gu, ''],
];

/** Text on one line, with curly quotes, dashes, ellipses and look-alikes folded to plain ones. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return FOLDS.reduce((result, [from, to]) => result.replace(from, to), text.normalize('NFC'));
}

/** Letters that Unicode does not decompose into a plain letter and an accent. */
const BASE_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ĳ: 'ij',
  ĸ: 'k',
  ŀ: 'l',
  ł: 'l',
  ŉ: 'n',
  ŋ: 'n',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  ſ: 's',
  ŧ: 't',
  þ: 'th',
};

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/[^ -~]/g, (letter) => {
      const base = BASE_LETTERS[letter.toLowerCase()];
      if (base === undefined) return letter;
      return letter === letter.toLowerCase() ? base : base.toUpperCase();
    });
}

/** Text as it is compared: with no accents and no capitals. */
export function folded(text: string): string {
  return withoutAccents(text).toLowerCase();
}

export function capitalised(text: string): string {
  const capital = text.charAt(0).toUpperCase();
  // ß, π and µ have no capital that means the same.
  return capital.length === 1 && !/^[πµμ]/.test(text) ? capital + text.slice(1) : text;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A duration in at most five characters, up to 99 hours. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return minutes < 100
    ? `${twoDigits(minutes)}:${twoDigits(seconds % 60)}`
    : `${Math.min(99, Math.floor(minutes / 60))}h${twoDigits(minutes % 60)}`;
}

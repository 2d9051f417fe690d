const SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  NumpadAdd: '+',
  NumpadSubtract: '-',
  NumpadMultiply: '*',
  NumpadDivide: '/',
  NumpadDecimal: '.',
};

/** What a QWERTY keyboard prints on the key at a place. */
export function usualLabel(code: string): string {
  return SIGNS[code] ?? /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? '?';
}

/** The place of a key on a QWERTY keyboard, by what is printed on it. */
export function usualCode(label: string): string {
  if (/^[a-z]$/i.test(label)) return `Key${label.toUpperCase()}`;
  if (/^\d$/.test(label)) return `Digit${label}`;
  return Object.keys(SIGNS).find((code) => SIGNS[code] === label) ?? label;
}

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

import { folded } from '../../../common/text';

/** Those taught in schools that are written in the Latin or the Greek alphabet. */
const CODES = 'ca cs cy da de el en es fi fr ga gd hu it la nl no pl pt ro sv tr'.split(' ');

let codesByName: ReadonlyMap<string, string> | undefined;

function languageNamed(name: string): string | undefined {
  codesByName ??= new Map(
    CODES.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return CODES.map((code) => [folded(names.of(code) ?? ''), code] as const);
    }),
  );
  return codesByName.get(folded(name));
}

/** The columns of a row that name two different languages, as the headings of a word list do. */
export function languageColumns(cells: readonly string[]): number[] {
  const codes = cells.map((cell) =>
    /^\p{L}{3,12}$/u.test(cell) ? languageNamed(cell) : undefined,
  );
  const named = codes.flatMap((code, column) => (code ? [column] : []));
  return named.length === 2 && new Set(named.map((column) => codes[column])).size === 2
    ? named
    : [];
}

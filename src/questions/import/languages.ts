import { withoutAccents } from '../../common/text';

/** Those taught in schools that are written in the Latin alphabet. */
const CODES = 'ca cs cy da de en es fi fr ga gd hu it la nl no pl pt ro sv tr'.split(' ');

let codesByName: ReadonlyMap<string, string> | undefined;

function folded(name = ''): string {
  return withoutAccents(name).toLowerCase();
}

function languageNamed(name: string): string | undefined {
  codesByName ??= new Map(
    CODES.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language' });
      return CODES.map((code) => [folded(names.of(code)), code] as const);
    }),
  );
  return codesByName.get(folded(name));
}

/** "French, English" heads a word list, but "anglais, English" is one of its cards. */
export function namesLanguages(cells: readonly string[]): boolean {
  const codes = cells.filter((cell) => cell !== '').map(languageNamed);
  return !codes.includes(undefined) && new Set(codes).size === codes.length;
}

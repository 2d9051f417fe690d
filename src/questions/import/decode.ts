import { CODE_PAGES, guessCodePage, inCodePage } from './code-pages';
import { ImportError, type Book } from './model';

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'a picture'],
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file (.xls or .doc)'],
  [/^\{\\rtf/, 'an RTF document'],
  [/^SQLite format/, 'a database'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml(?![^]*html)|svg)/i, 'XML'],
];
const SAMPLE = 4096;

export function otherKind(kind: string): ImportError {
  return new ImportError(
    `This is ${kind}, not a question file. Paste its text, or save it as .docx, .xlsx or CSV.`,
  );
}

export function refuseOtherKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw otherKind(kind);
}

interface Decoded extends Pick<Book, 'encoding'> {
  /** With every line end as a line feed. */
  text: string;
  name: string;
}

function occurrences(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : null;
}

function decodeBytes(bytes: Uint8Array, isDat: boolean, wanted?: string): Decoded {
  const order = utf16Order(bytes);
  if (order) return { text: new TextDecoder(order).decode(bytes), name: 'UTF-16' };
  const chosen = CODE_PAGES.find(({ id }) => id === wanted);
  const unicode = chosen ? null : new TextDecoder().decode(bytes);
  // One damaged byte should cost its own row, and not garble every accent in the file.
  if (
    unicode !== null &&
    occurrences(unicode, /\ufffd+/g) <= occurrences(unicode, /[\x80-\ufffc]+/g)
  )
    return { text: unicode, name: 'UTF-8' };
  const { page, isSure } = chosen ? { page: chosen, isSure: true } : guessCodePage(bytes, isDat);
  const doubt = `The file does not say how its accents are stored. They were read as ${page.name}: check them.`;
  return {
    text: inCodePage(bytes, page).replace(/^ï»¿/, ''),
    name: page.name,
    encoding: { id: page.id, doubt: isSure ? null : doubt },
  };
}

/** `wanted` is the id of a code page that the user has chosen. */
export function decode(bytes: Uint8Array, isDat: boolean, wanted?: string): Decoded {
  const decoded = decodeBytes(bytes, isDat, wanted);
  const sample = decoded.text.slice(0, SAMPLE);
  if (occurrences(sample, /(?!\s)\p{Cc}/gu) > 1 + sample.length / 50)
    throw otherKind('binary data');
  const lines = decoded.text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  // Old editors end a file with Control-Z.
  return { ...decoded, text: lines.endsWith('\x1a') ? lines.slice(0, -1) : lines };
}

import { range, sum } from '../../common/lists';
import { ImportError } from './model';

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'a picture'],
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file (.xls or .doc)'],
  [/^\{\\rtf/, 'a word-processor document'],
  [/^SQLite format/, 'a database'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|svg)/i, 'a web page or XML'],
];

export function otherKind(kind: string): ImportError {
  return new ImportError(
    `This is ${kind}, not a question file. Save the questions as CSV, .xlsx, JSON or .DAT.`,
  );
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function refuseOtherKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (kind) throw otherKind(kind);
}

interface CodePage {
  name: string;
  /** The characters of bytes 128 to 255. */
  upperHalf: string;
}

/** A table, because some versions of Node decode this code page as Latin-1. */
const WINDOWS: CodePage = {
  name: 'Windows-1252',
  upperHalf:
    '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ' +
    String.fromCharCode(...range(96, 160)),
};

const ATARI: CodePage = {
  name: 'Atari ST characters',
  upperHalf: [
    'ÇüéâäàåçêëèïîìÄÅ',
    'ÉæÆôöòûùÿÖÜ¢£¥ßƒ',
    'áíóúñÑªº¿⌐¬½¼¡«»',
    'ãõØøœŒÀÃÕ¨´†¶©®™',
    'ĳĲ\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05db\u05dc\u05de\u05e0',
    '\u05e1\u05e2\u05e4\u05e6\u05e7\u05e8\u05e9\u05ea\u05df\u05da\u05dd\u05e3\u05e5§∧∞',
    'αβΓπΣσµτΦΘΩδ∮φ∈∩',
    '≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯',
  ].join(''),
};

const MACINTOSH: CodePage = {
  name: 'Mac Roman',
  upperHalf: [
    'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü',
    '†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø',
    '¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ',
    '‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ',
  ].join(''),
};

interface Decoded {
  /** With every line end as a line feed. */
  text: string;
  encoding: string;
}

const SAMPLE = 4096;

/** What real writing holds, and what it seldom does: a wrong code page scores low. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
  [/(?<=[A-Za-z])[ß-öø-ÿœš]|[ß-öø-ÿœš](?=[a-z])|(?<= )à(?= )/g, 2],
  [/(?<!\p{L})[À-ÖØ-ÞŒŠŽ](?=[a-z])|(?<=[A-Z])[À-ÖØ-Þ](?![a-z])/gu, 2],
  [/(?<!\p{L})[‘“«¿¡](?=[\p{L}\d])|(?<=[\p{L}\d.?!])(’|[”»…](?!\p{L}))/gu, 2],
  [/[£€] ?\d|\d ?[£€°½¼²³]|(?<=[ \d])[–—×÷](?=[ \d])|(?<=\p{L})[–—](?=\p{Lu})/gu, 3],
  [/(?<=[a-z])[À-ÖØ-ÞŒŠŽ]|[\ufffd\u05d0-\u05ea]/g, -2],
];

function inCodePage(bytes: Uint8Array, { upperHalf }: CodePage): string {
  const wide = new Uint8Array(bytes.length * 2);
  bytes.forEach((byte, index) => {
    const code = byte < 128 ? byte : upperHalf.charCodeAt(byte - 128);
    wide[index * 2] = code & 0xff;
    wide[index * 2 + 1] = code >> 8;
  });
  return new TextDecoder('utf-16le').decode(wide);
}

function occurrences(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function likeliestCodePage(bytes: Uint8Array, rival: CodePage): CodePage {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 8);
  const [usual = 0, other = 0] = [WINDOWS, rival].map((page) => {
    const text = inCodePage(bytes.subarray(start, start + SAMPLE * 64), page);
    return sum(SIGNS.map(([sign, weight]) => (text.match(sign)?.length ?? 0) * weight));
  });
  return other > usual ? rival : WINDOWS;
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

function decodeBytes(bytes: Uint8Array, isDat: boolean): Decoded {
  const order = utf16Order(bytes);
  if (order) return { text: new TextDecoder(order).decode(bytes), encoding: 'UTF-16' };
  const text = new TextDecoder().decode(bytes);
  // One damaged byte should cost its own row, and not garble every accent in the file.
  if (occurrences(text, /\ufffd/g) <= occurrences(text, /[\x80-\ufffc]/g)) {
    return { text, encoding: 'UTF-8' };
  }
  const page = likeliestCodePage(bytes, isDat ? ATARI : MACINTOSH);
  return { text: inCodePage(bytes, page).replace(/^ï»¿/, ''), encoding: page.name };
}

export function decode(bytes: Uint8Array, isDat: boolean): Decoded {
  const { text, encoding } = decodeBytes(bytes, isDat);
  const sample = text.slice(0, SAMPLE);
  if (occurrences(sample, /(?!\s)\p{Cc}/gu) > 1 + sample.length / 50)
    throw otherKind('binary data');
  const lines = text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  // Old editors end a file with Control-Z.
  return { text: lines.endsWith('\x1a') ? lines.slice(0, -1) : lines, encoding };
}

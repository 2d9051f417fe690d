import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { otherKind } from '../decode';
import { checkUnpackedSize } from '../model';
import type { Document } from './builder';
import { readDocx } from './docx';
import { readOpenDocument } from './open-document';
import { readXlsx } from './xlsx';

/** Deflate gains a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** An archive may understate its sizes, so the real ones are counted as well. */
function checkSizes(bytes: Uint8Array): void {
  let [declared, real] = [0, 0];
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      checkUnpackedSize((declared += originalSize));
      return false;
    },
  });
  const stream = new Unzip((file) => {
    file.ondata = (error, chunk) => (real += error ? 0 : chunk.length);
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP) {
    stream.push(bytes.subarray(start, start + STEP));
    checkUnpackedSize(real);
  }
}

export function readArchive(bytes: Uint8Array): Document {
  checkSizes(bytes);
  const files = new Map(
    Object.entries(unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) })),
  );
  // Each part is given once, so that many sheets cannot all point at one large one.
  const take = (name: string): string => {
    const file = files.get(name);
    files.delete(name);
    return file ? strFromU8(file) : '';
  };
  if (files.has('xl/workbook.xml')) return readXlsx(take);
  if (files.has('word/document.xml')) return readDocx(take);
  if (files.has('content.xml')) return readOpenDocument(take('content.xml'));
  throw otherKind('an archive, or a document of another kind');
}

/*
 * How a file is read. Its bytes become text and tables (documents/). Each reader offers its reading
 * of the text (readers/, typed-list/), and the one with the best evidence wins. Every table, and that
 * reading, is a sheet of rows with a layout (tables/). `interpret` then gives each row its fate.
 */

import { sum } from '../../common/lists';
import { joinForms } from '../dat';
import { PAGE_SIZE, type Question } from '../question';
import { CSV_HEADINGS } from '../write';
import { decode, refuseOtherKinds } from './decode';
import { isZip, readArchive } from './documents/archive';
import type { Document, Table } from './documents/builder';
import { isHtml, readHtml, withoutWebMarkup } from './documents/html';
import { readMarkdown } from './documents/markdown';
import { CONVINCING, weighed } from './evidence';
import {
  CERTAIN,
  checkFileSize,
  checkQuestionCount,
  ImportError,
  type Book,
  type Reader,
  type Sheet,
} from './model';
import { readAnki } from './readers/anki';
import { readDat } from './readers/dat';
import { readDelimited } from './readers/delimited';
import { readGift } from './readers/gift';
import { readJson } from './readers/json';
import { readWords } from './readers/words';
import { templateName } from './tables/headings';
import { OWN_CELLS } from './tables/layout';
import { readTypedList } from './typed-list/typed-list';
import { looksLikeQuestion, tidy } from './wording';

/** These know their files by a signature, and so need no rival. */
const SIGNED: readonly Reader[] = [readDat, readJson, readAnki];
const RIVALS: readonly Reader[] = [readDelimited, readGift, readTypedList, readWords];
const SAMPLE = 30_000;
const HOPELESS = 0.2;

/** A long text is judged by its start, and by its end, where the answers may be. */
function sampleOf(text: string): string {
  if (text.length <= SAMPLE * 2) return text;
  const whole = text.trim();
  const [head, tail] = [whole.slice(0, SAMPLE), whole.slice(-SAMPLE / 10)];
  return head.slice(0, head.lastIndexOf('\n') + 1 || SAMPLE) + tail.slice(tail.indexOf('\n') + 1);
}

function bestReading(text: string, fileName: string, readers: readonly Reader[]): Sheet | null {
  const sample = sampleOf(text);
  const [best] = readers
    .flatMap((reader) => {
      const offer = reader(sample, fileName);
      return offer ? [{ reader, sheet: weighed(offer) }] : [];
    })
    .sort((a, b) => b.sheet.evidence - a.sheet.evidence);
  if (!best || sample === text) return best?.sheet ?? null;
  const offer = best.reader(text, fileName);
  return offer && weighed(offer);
}

function sheetOfTable({ name, rows, isHidden }: Table): Sheet {
  const sheet = weighed({ description: 'a table', rows: withoutWebMarkup(rows), trust: 1 });
  return { ...sheet, name, isChosen: !isHidden };
}

/** The sheets that hold questions are chosen, and failing that the likeliest. Titles always count. */
function withBestChosen(sheets: readonly Sheet[]): Sheet[] {
  const shown = sheets.filter(({ isChosen }) => isChosen);
  const best = shown.reduce((most, { evidence }) => Math.max(most, evidence), 0);
  const isSure = ({ evidence, layout }: Sheet): boolean =>
    evidence >= CONVINCING && (layout.doubt === null || evidence > 1) && !layout.isBare;
  const hasSure = shown.some(isSure);
  const isWorthy = (sheet: Sheet): boolean =>
    sheet.name === '' || (hasSure ? isSure(sheet) : sheet.evidence >= Math.min(best, CONVINCING));
  return sheets.map((sheet) => ({ ...sheet, isChosen: sheet.isChosen && isWorthy(sheet) }));
}

function sheetsOf({ tables, texts }: Document, fileName: string): Sheet[] {
  const fromTexts = texts.flatMap(({ name, text, isHidden }) => {
    // Among tables, a document's text is mostly titles, which only a typed list allows for.
    const isAmongTables = name === '' && tables.length > 0;
    const sheet = bestReading(text, fileName, isAmongTables ? [readTypedList] : RIVALS);
    return sheet ? [{ ...sheet, name, isChosen: !isHidden }] : [];
  });
  const sheets = [...tables.map(sheetOfTable), ...fromTexts];
  return withBestChosen(sheets.filter(({ rows }) => rows.length > 0));
}

function bookOf(document: Document, fileName: string): Book {
  const sheets = sheetsOf(document, fileName);
  const readings = sheets.filter(({ isChosen, evidence }) => isChosen && evidence > 0);
  const kinds = (readings.length > 0 ? readings : sheets).flatMap(
    ({ layout, description }) =>
      templateName(layout) ?? (description === 'a table' ? [] : description),
  );
  const description = [...new Set([document.kind, ...kinds].filter(Boolean))].join(', ');
  return { description, sheets };
}

function bookOfText(text: string, fileName: string): Book {
  // A list copied from a chat often comes inside a code fence.
  const bare = text.replace(/^```[\w ]{0,20}$/gm, '');
  for (const reader of SIGNED) {
    const offer = reader(bare, fileName);
    if (offer) return { description: offer.description, sheets: [weighed(offer)] };
  }
  return bookOf(isHtml(bare) ? readHtml(bare) : readMarkdown(bare), fileName);
}

function bookOfBytes(fileName: string, bytes: Uint8Array, codePage?: string): Book {
  if (isZip(bytes)) return bookOf(readArchive(bytes), fileName);
  refuseOtherKinds(bytes);
  const { text, name, encoding } = decode(bytes, /\.dat$/i.test(fileName), codePage);
  if (text.trim() === '') throw new ImportError('The file is empty.');
  const book = bookOfText(text, fileName);
  return { ...book, description: `${book.description}, ${name}`, encoding };
}

/** The cabinet's own export, with every question still on its page. */
function isExport({ rows: [headings, ...rows] }: Sheet): boolean {
  const page = CSV_HEADINGS.length - 1;
  return (
    headings?.cells
      .slice(0, page + 1)
      .map(tidy)
      .join() === CSV_HEADINGS.join() &&
    rows.every(({ cells }, index) => Number(cells[page]) === Math.floor(index / PAGE_SIZE) + 1)
  );
}

function checked({ sheets, ...book }: Book): Book {
  if (sheets.every(({ rows }) => rows.length === 0)) throw new ImportError('The file is empty.');
  const bodies = sheets.map(({ rows, layout }) =>
    rows.filter(({ number, isTitle }) => !isTitle && number > (layout.headingRow ?? 0)),
  );
  checkQuestionCount(sum(bodies.map(({ length }) => length)));
  const asks = bodies.flat().some(({ cells }) => cells.some(looksLikeQuestion));
  if (!asks && sheets.every(({ evidence }) => evidence < HOPELESS)) {
    throw new ImportError(
      'It reads as ordinary text, with no questions and answers. Put each question on a line, with its answer after a dash or on the next line.',
    );
  }
  return {
    ...book,
    sheets: sheets.map((sheet) => (isExport(sheet) ? { ...sheet, keepsOrder: true } : sheet)),
  };
}

/** Reads any kind of question file as cells. It throws nothing but `ImportError`. */
export function readBook(fileName: string, bytes: Uint8Array, codePage?: string): Book {
  checkFileSize(bytes.length);
  try {
    return checked(bookOfBytes(fileName, bytes, codePage));
  } catch (cause) {
    if (cause instanceof ImportError) throw cause;
    throw new ImportError('The file could not be read: it may be damaged. Save it again as CSV.', {
      cause,
    });
  }
}

/** A saved file, to be looked through and changed as any other is. */
export function bookOfQuestions(questions: readonly Question[]): Book {
  const rows = questions.map(({ text, answer, alternatives, wrong = [] }, index) => ({
    number: index + 1,
    cells: [text, answer, joinForms(alternatives), joinForms(wrong)],
    isTitle: false,
  }));
  const description = 'a saved file';
  const offer = { description, rows, layout: OWN_CELLS, trust: CERTAIN, keepsOrder: true };
  return { description, sheets: [weighed(offer)] };
}

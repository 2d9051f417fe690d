import { createReadStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { counted } from '../common/text';
import { checkQuestions } from '../questions/check';
import { interpret } from '../questions/import/interpret';
import { LARGEST_FILE, type Columns, type Reading } from '../questions/import/model';
import { readSheet } from '../questions/import/read-sheet';
import { dealPages } from '../questions/pages';
import { PAGE_SIZE, PAGES_IN_A_FILE, type Question } from '../questions/question';
import { formatCsv, formatDat } from '../questions/write';
import { failure, Failure, type Terminal } from './terminal';

const LONGEST_QUOTE = 60;

interface Loaded extends Reading {
  description: string;
  /** In the order that the game will have them. */
  paged: Question[];
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    // One byte past the limit is enough to have the file refused.
    return await buffer(createReadStream(path, { end: LARGEST_FILE }));
  } catch (error) {
    throw failure(`Cannot read ${path}`, error);
  }
}

/** A column that the user left unsaid takes the other's place if need be. */
function completed(wanted: Partial<Columns>, { columns, columnNames }: Reading): Columns {
  const question =
    wanted.question ?? (wanted.answer === columns.question ? columns.answer : columns.question);
  const answer = wanted.answer ?? (question === columns.answer ? columns.question : columns.answer);
  if (question === answer) throw new Failure('The question and the answer need different columns.');
  if (Math.max(question, answer) >= columnNames.length) {
    throw new Failure(`The file has only ${columnNames.length} columns.`);
  }
  return { question, answer };
}

async function load(path: string, wanted: Partial<Columns>): Promise<Loaded> {
  const sheet = await readSheet(path, await readBytes(path));
  let reading = interpret(sheet);
  if ((wanted.question ?? wanted.answer) !== undefined) {
    reading = interpret(sheet, { columns: completed(wanted, reading) });
  }
  const paged = sheet.keepsOrder ? reading.questions : dealPages(reading.questions);
  return { ...reading, description: sheet.description, paged };
}

function doubtLines({ doubt, columns, columnNames }: Loaded): string[] {
  if (doubt === null) return [];
  return [
    `Warning: ${doubt}`,
    `Took questions from column ${columns.question + 1} and answers from column ${columns.answer + 1}. Choose with --question-column and --answer-column:`,
    ...columnNames.map((name, column) => `  ${column + 1}  ${name}`),
  ];
}

function skippedLines({ skipped }: Loaded): string[] {
  if (skipped.length === 0) return [];
  const quote = (text: string): string =>
    text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return [
    `${counted(skipped.length, 'row')} left out:`,
    ...skipped.map(({ row, reason, question, answer }) =>
      `  row ${row}: ${reason}  ${quote(question || answer)}`.trimEnd(),
    ),
  ];
}

function verdictLines({ paged }: Loaded): string[] {
  const { playable, complete, pagesWithoutB } = checkQuestions(paged);
  if (!playable)
    return [`Not playable: it needs ${counted(PAGE_SIZE - paged.length, 'more question')}.`];
  if (complete) return ['Playable and complete.'];
  return [
    `Playable. A complete file has ${PAGES_IN_A_FILE} pages of ${PAGE_SIZE} questions under 160 characters, a B on each, and answers that start with a capital.`,
    ...(pagesWithoutB.length > 0 ? [`Pages with no B: ${pagesWithoutB.join(', ')}`] : []),
  ];
}

/** Why the file gave nothing, or null if it gave something. */
function emptyCause({ questions, skipped: [first] }: Loaded): string | null {
  if (questions.length > 0) return null;
  const cause = first
    ? `every row was left out (row ${first.row}: ${first.reason})`
    : 'the file has only headings';
  return `No questions were read: ${cause}.`;
}

function jsonReport(loaded: Loaded): object {
  const { description, questions, skipped, paged, columns, doubt } = loaded;
  return {
    format: description,
    questions: questions.map(({ text, ...rest }) => ({ question: text, ...rest })),
    skipped,
    ...checkQuestions(paged),
    columns: { question: columns.question + 1, answer: columns.answer + 1 },
    doubt,
    error: emptyCause(loaded),
  };
}

export async function check(
  path: string,
  columns: Partial<Columns>,
  asJson: boolean,
  terminal: Terminal,
): Promise<void> {
  const print = (report: object): void => terminal.out(JSON.stringify(report, null, 2));
  const loaded = await load(path, columns).catch((error: unknown) => {
    const nothing = { questions: [], skipped: [], playable: false, complete: false };
    if (asJson) print({ ...nothing, error: (error as Error).message });
    throw error;
  });
  const summary = `${path}: ${counted(loaded.questions.length, 'question')} (${loaded.description})`;
  if (asJson) print(jsonReport(loaded));
  else terminal.out([summary, ...skippedLines(loaded), ...verdictLines(loaded)].join('\n'));
  for (const line of doubtLines(loaded)) terminal.error(line);
  const cause = emptyCause(loaded);
  if (cause) throw new Failure(cause);
}

const WRITERS: Readonly<Record<string, (questions: readonly Question[]) => string>> = {
  '.dat': formatDat,
  '.csv': formatCsv,
};

/** By way of a second file, so that a failed write leaves the old one whole. */
async function replaceFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } catch (error) {
    await rm(draft).catch(() => undefined);
    throw failure(`Cannot write ${path}`, error);
  }
}

export async function convert(
  from: string,
  to: string,
  columns: Partial<Columns>,
  terminal: Terminal,
): Promise<void> {
  const format = WRITERS[extname(to).toLowerCase()];
  if (!format) throw new Failure(`Cannot write ${to}: its name must end in .DAT or .csv.`);
  if (resolve(from) === resolve(to)) {
    throw new Failure(`Cannot write ${to}: it is the file being read. Choose another name.`);
  }
  const loaded = await load(from, columns);
  const warnings = [...skippedLines(loaded), ...doubtLines(loaded)];
  if (warnings.length > 0) terminal.error(warnings.join('\n'));
  const cause = emptyCause(loaded);
  if (cause) throw new Failure(cause);
  await replaceFile(to, format(loaded.paged));
  const summary = `Wrote ${counted(loaded.paged.length, 'question')} to ${to}, from ${loaded.description}.`;
  terminal.out([summary, ...verdictLines(loaded)].join('\n'));
}

import { chunks, range } from '../../../common/lists';
import { addRow, type Columns, type Layout, type Row } from '../model';
import { looksLikeQuestion, looksLikeTitle, shareOf, tidy, wordCount } from '../wording';
import { guessColumns } from './columns';
import { headedLayout, isHeading } from './headings';
import { languageColumns } from './languages';

const SAMPLE_ROWS = 500;
const OPENING_ROWS = 4;
const FEWEST_TO_COMPARE = 3;

/** "1. ", "Q2) " or "Q: ", at the start of a cell. */
export const QUESTION_LABEL = /^(?:(?:Q|Question) ?\d*[.:)]|Q\d+ |\(?\d{1,5}[.)](?!\d))\s*/i;

export function fixedLayout(columns: Columns, headings: string[] = []): Layout {
  const none = { alternatives: [], wrong: [], choices: [], isKeyed: false };
  return { columns, ...none, headings, headingRow: null, doubt: null };
}

/** For a reader that makes its own cells, in this order. */
export const OWN_CELLS: Layout = {
  ...fixedLayout({ question: 0, answer: 1 }, ['Question', 'Answer']),
  alternatives: [2],
  wrong: [3],
};

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 2);
}

/** Headings of which only some are known, as in "Riddle, Answer". */
function isHeadingRow(cells: readonly string[]): boolean {
  const isLabel = (cell: string): boolean => wordCount(cell) <= 3 || /answer/i.test(cell);
  return cells.some(isHeading) && cells.every((cell) => isLabel(cell) && !looksLikeQuestion(cell));
}

/** In a table of three columns or more, a word at the top of a column of numbers is its heading. */
function headsNumbers([first, ...body]: readonly Row[]): boolean {
  if (!first || first.cells.length < 3 || first.cells.some(looksLikeQuestion)) return false;
  const hasNumbers = (column: number): boolean =>
    body.length >= FEWEST_TO_COMPARE &&
    body.every(({ cells }) => /^\d+$/.test(cells[column] ?? ''));
  return first.cells.some((cell, column) => /^[^\d]+$/.test(cell) && hasNumbers(column));
}

/** Below a title, a word such as "Back" or "Term" is too likely to be a card of its own. */
function headingIndex(rows: readonly Row[]): number {
  const [first, second] = rows;
  // "French, English" heads a word list, but "anglais, English" is one of its cards.
  const [named, below] = [first, second].map((row) => languageColumns(row?.cells ?? []).length);
  if (second && ((named && !below) || headsNumbers(rows))) return 0;
  for (const [index, { cells }] of rows.slice(0, OPENING_ROWS).entries()) {
    const isPlain = index === 0 || cells.some((cell) => /^(question|answer)s?$/i.test(cell));
    if (isPlain && isHeadingRow(cells)) return index;
    if (cells.some(looksLikeQuestion)) break;
  }
  return -1;
}

/** A few words that ask nothing: no sum, no gap to fill, and no sentence. */
function isCaption(cell: string): boolean {
  return (
    /\p{L}{2}/u.test(cell) &&
    wordCount(cell) <= 8 &&
    !/[?=_…]|[.!]$/.test(cell) &&
    !looksLikeQuestion(cell)
  );
}

/** Opening captions, where the rows below are nearly all questions, or nearly all have numbers for answers. */
function oddOpening(rows: readonly Row[], { question, answer }: Columns): number[] {
  const asks = ({ cells }: Row): boolean => looksLikeQuestion(cells[question] ?? '');
  const counts = ({ cells }: Row): boolean => /^[-£$€]?\d[\d\s.,/%]*$/.test(cells[answer] ?? '');
  const start = rows.findIndex((row) => !isCaption(row.cells[question] ?? '') || counts(row));
  const body = rows.slice(start);
  if (start < 1 || start > OPENING_ROWS || body.length < FEWEST_TO_COMPARE) return [];
  const isUniform = [asks, counts].some((test) => shareOf(body, test) >= 0.9);
  return isUniform ? rows.slice(0, start).map(({ number }) => number) : [];
}

function guessLayout(rows: readonly Row[]): Layout {
  const filled = rows
    .slice(0, SAMPLE_ROWS)
    .filter(({ isTitle }) => !isTitle)
    .map(({ number, cells }) => ({ number, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.filter((cell) => cell !== '').length > 1);
  const headingAt = headingIndex(filled);
  const heading = filled[headingAt];
  const body = filled.slice(headingAt + 1);
  const sample = body.filter(({ cells }) => !looksLikeTitle(cells[0] ?? ''));
  const languages = languageColumns(heading?.cells ?? []);
  const columns = languages.length > 0 ? languages : range(widthOf(filled));
  const guess = guessColumns(sample.length < body.length / 2 ? body : sample, columns);
  const layout = { ...fixedLayout(guess.columns), ...guess };
  return heading
    ? { ...layout, headings: heading.cells, headingRow: heading.number }
    : { ...layout, oddRows: oddOpening(body, layout.columns) };
}

export function layoutOf(rows: readonly Row[]): Layout {
  const layout = headedLayout(rows) ?? guessLayout(rows);
  const questions = rows
    .slice(0, SAMPLE_ROWS)
    .filter(({ number, cells }) => number !== layout.headingRow && cells.length > 1)
    .map(({ cells }) => tidy(cells[layout.columns.question] ?? ''));
  return { ...layout, isNumbered: shareOf(questions, (text) => QUESTION_LABEL.test(text)) >= 0.6 };
}

/** A table that is printed in two halves, side by side under the same headings, as one. */
export function unfolded(rows: Row[]): Row[] {
  const layout = headedLayout(rows);
  const { headings = [], columns = { question: 0, answer: 0 } } = layout ?? {};
  const period =
    headings.indexOf(headings[columns.question] ?? '', columns.question + 1) - columns.question;
  if (period < 2 || headings[columns.answer + period] !== headings[columns.answer]) return rows;
  const halves: Row[] = [];
  for (const { number, cells } of rows)
    for (const half of chunks(cells, period)) addRow(halves, number, half);
  return halves;
}

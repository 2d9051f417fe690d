import { range, sum } from '../../common/lists';
import { folded } from '../../common/text';
import { headedLayout, isHeading } from './headings';
import type { Columns, Layout, Row, Sheet } from './model';
import { letterAsked, looksLikeQuestion, tidy } from './wording';

/** Those taught in schools that are written in the Latin alphabet. */
const CODES = 'ca cs cy da de en es fi fr ga gd hu it la nl no pl pt ro sv tr'.split(' ');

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

/** "French, English" heads a word list, but "anglais, English" is one of its cards. */
function namesLanguages(cells: readonly string[]): boolean {
  const codes = cells.filter((cell) => cell !== '').map(languageNamed);
  return !codes.includes(undefined) && new Set(codes).size === codes.length;
}

const SAMPLE_ROWS = 500;
const OPENING_ROWS = 4;
const FEWEST_TO_COMPARE = 3;

interface Profile {
  column: number;
  /** The share of rows in which it reads as a question. */
  asking: number;
  length: number;
  /** It holds row numbers, initials, a category or the odd note. */
  isAside: boolean;
}

export function fixedLayout(columns: Columns, headings: string[] = []): Layout {
  return { columns, alternatives: [], choices: [], headings, headingRow: null, doubt: null };
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 2);
}

function profile(sample: readonly string[][], column: number): Profile {
  const cells = sample.map((row) => row[column] ?? '').filter((cell) => cell !== '');
  const isMostly = (test: (cell: string, index: number) => boolean): boolean =>
    cells.filter(test).length >= cells.length * 0.7;
  return {
    column,
    asking: cells.filter(looksLikeQuestion).length / sample.length,
    length: sum(cells.map(({ length }) => length)) / sample.length,
    isAside:
      cells.length < sample.length / 2 ||
      new Set(cells).size <= cells.length / 3 ||
      isMostly((cell) => /^\p{L}$/u.test(cell)) ||
      isMostly((cell, index) => Number(cell) === Number(cells[index - 1] ?? 0) + 1),
  };
}

function guessColumns(
  sample: readonly string[][],
  width: number,
): Pick<Layout, 'columns' | 'doubt'> {
  const [question, ...others] = range(width)
    .map((column) => profile(sample, column))
    .filter(({ length }) => length > 0)
    .sort((a, b) => Math.round((b.asking - a.asking) * 3) || b.length - a.length);
  if (!question || others.length === 0) return { columns: { question: 0, answer: 1 }, doubt: null };
  const fitsLetters = ({ column }: Profile): boolean =>
    sample.filter((row) => {
      const letter = letterAsked(row[question.column] ?? '');
      return letter !== undefined && row[column]?.toUpperCase().startsWith(letter);
    }).length >
    sample.length / 2;
  const weighty = others.filter(({ isAside }) => !isAside);
  const distance = ({ column }: Profile): number => Math.abs(column - question.column - 0.25);
  const [answer = question, ...rivals] = (
    [weighty.filter(fitsLetters), weighty].find(({ length }) => length > 0) ?? others
  ).sort((a, b) => distance(a) - distance(b));
  const columns = { question: question.column, answer: answer.column };
  if (question.asking - answer.asking < 0.3 && question.length < answer.length * 2) {
    return { columns, doubt: 'No heading names the questions, and either column could hold them.' };
  }
  const doubt = 'No heading names the answers, and more than one column could hold them.';
  return { columns, doubt: rivals.length > 0 ? doubt : null };
}

/** Headings of which only some are known, as in "Riddle, Answer". */
function isHeadingRow(cells: readonly string[]): boolean {
  const isLabel = (cell: string): boolean => cell.split(' ').length <= 2 || /answer/i.test(cell);
  return cells.some(isHeading) && cells.every((cell) => isLabel(cell) && !looksLikeQuestion(cell));
}

/** Below a title, a word such as "Back" or "Term" is too likely to be a card of its own. */
function headingIndex(rows: readonly Row[]): number {
  const [first, second] = rows.slice(0, 2).map(({ cells }) => namesLanguages(cells));
  if (first && second === false) return 0;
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
    cell.split(' ').length <= 8 &&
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
  const isUniform = [asks, counts].some((test) => body.filter(test).length >= body.length * 0.9);
  return isUniform ? rows.slice(0, start).map(({ number }) => number) : [];
}

function guessLayout(rows: readonly Row[]): Layout {
  const filled = rows
    .slice(0, SAMPLE_ROWS)
    .map(({ number, cells }) => ({ number, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.filter((cell) => cell !== '').length > 1);
  const headingAt = headingIndex(filled);
  const heading = filled[headingAt];
  const body = filled.slice(headingAt + 1);
  const { columns, doubt } = guessColumns(
    body.map(({ cells }) => cells),
    widthOf(filled),
  );
  const layout = { ...fixedLayout(columns), doubt };
  return heading
    ? { ...layout, headings: heading.cells, headingRow: heading.number }
    : { ...layout, oddRows: oddOpening(body, columns) };
}

export function layoutOf({ layout, rows }: Sheet): Layout {
  return layout ?? headedLayout(rows) ?? guessLayout(rows);
}

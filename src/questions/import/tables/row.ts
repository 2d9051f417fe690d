import { splitForms } from '../../dat';
import {
  choiceOf,
  placesIn,
  sortChoices,
  splitLettered,
  withoutLetter,
  type Verdicts,
} from '../choices';
import type { Layout, Row } from '../model';
import { looksLikeQuestion, looksLikeTitle, tidy, withoutMarks } from '../wording';
import { cellsAt } from './headings';
import { QUESTION_LABEL } from './layout';

/** What a row says, before it is checked. */
export interface Draft extends Verdicts {
  text: string;
}

export function cellOf({ cells }: Row, column: number): string {
  return tidy(cells[column] ?? '');
}

/** All the choices may share one cell. */
function choiceCells(row: Row, { choices }: Layout): string[] {
  const cells = cellsAt(row, choices);
  const [only] = cells;
  if (cells.length !== 1 || only === undefined) {
    const isLettered = (cell: string, place: number): boolean =>
      cell.trim() === '' || placesIn(/^\(?\w[.)] /.exec(cell)?.[0] ?? '', false)?.[0] === place;
    return cells.every(isLettered) ? cells.map(withoutLetter) : cells;
  }
  const divider = ['\n', '|', ';', ' / ', ','].find((mark) => only.includes(mark)) ?? ',';
  return splitLettered(only)?.choices.map(withoutLetter) ?? only.split(divider);
}

/** Quizizz puts the answer to a gap in its first option, and other spellings in the rest. */
function isGapFill(row: Row, { headings }: Layout): boolean {
  const kind = headings.findIndex((heading) => /^(question )?type\b/i.test(heading));
  return /fill|blank|short/i.test(row.cells[kind] ?? '');
}

function answersIn(row: Row, layout: Layout, key: string): Verdicts {
  if (layout.choices.length === 0) return { right: [key], wrong: [] };
  const choices = choiceCells(row, layout).map((cell) => choiceOf(cell));
  if (key === '' && isGapFill(row, layout))
    return { right: choices.map(({ text }) => text), wrong: [] };
  return sortChoices(
    layout.choices.includes(layout.columns.answer) ? '' : key,
    choices,
    layout.isKeyed,
  );
}

export function draftOf(row: Row, layout: Layout): Draft {
  const { columns } = layout;
  const listed = (each: readonly number[]): string[] =>
    each.flatMap((column) => splitForms(cellOf(row, column)));
  const whole = withoutMarks(cellOf(row, columns.question));
  const text = layout.isNumbered ? whole.replace(QUESTION_LABEL, '') : whole;
  const key = cellOf(row, columns.answer).replace(/^(Answer|Ans|A): +/i, '');
  // The choices may be in the question's own cell.
  const inline = /^\(?[a-h]\b/i.test(key) && layout.choices.length === 0 && splitLettered(text);
  const { right, wrong } = inline
    ? sortChoices(
        key,
        inline.choices.map((choice) => choiceOf(withoutLetter(choice))),
        false,
      )
    : answersIn(row, layout, key);
  return {
    text: inline ? inline.lead : text,
    right: [...right, ...listed(layout.alternatives)].filter(Boolean),
    wrong: [...wrong, ...listed(layout.wrong)].filter(Boolean),
  };
}

/** Titles, headings, instructions and a template's numbered blanks were never meant as questions. */
export function isFurniture(row: Row, { text, right }: Draft, layout: Layout): boolean {
  const { headingRow, headings, columns, choices } = layout;
  if (row.isTitle !== undefined || row.fault) return row.isTitle === true;
  const filled = row.cells.filter((cell) => /[^\d\s.\p{Cc}]/u.test(cell));
  const [first = ''] = filled;
  if (text === '' && right.length === 0 && filled.length === 0)
    return choices.every((column) => !cellOf(row, column));
  if (new Set(filled).size === 1 && (text === '' || right.length === 0 || filled.length > 1))
    if (
      looksLikeTitle(tidy(first)) ||
      (text === '' && right.length === 0 && !looksLikeQuestion(first))
    )
      return true;
  if (headingRow === null) return false;
  if (row.number < headingRow) return right.length === 0 || !looksLikeQuestion(text);
  if (
    row.number === headingRow + 1 &&
    filled.filter((cell) => /\((required|optional)/i.test(cell)).length > 1
  )
    return true;
  return [columns.question, columns.answer].every(
    (column) => cellOf(row, column) === (headings[column] ?? ''),
  );
}

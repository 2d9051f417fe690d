import { range } from '../../common/lists';
import { missingCharacter } from '../../common/characters';
import { capitalised, plain } from '../../common/text';
import { formatAnswerLine, splitForms } from '../dat';
import { LONGEST_ANSWER, LONGEST_QUESTION, repeatKey, type Question } from '../question';
import { layoutOf, widthOf } from './layout';
import type { Columns, Layout, Mends, Reading, Row, Sheet } from './model';
import { letterAsked, looksLikeQuestion, tidy } from './wording';

const POINTS_AT_CHOICES =
  /\b(of the following|(which|what|who)( \w+){0,2} (of|among) these|which (is|are) the following|odd one out|listed (below|here))\b/i;
const ASKS_FOR_EXCEPTION = /\b([Ww]hich|[Ww]hat|[Ww]ho)\b.*\b(NOT|ISN'T)\b|\bEXCEPT\b/;
const IS_A_CHOICE =
  /^(all|none|both|neither) (of )?(the above|these|them|the (options|answers))\b/i;

/** Why the machines could not show or take this question, if they could not. */
export function faultOfForm(question: Question): string | null {
  const { text, answer, alternatives } = question;
  if (text === '') return 'no question';
  if (answer === '') return 'no answer';
  const folded = plain(text);
  if (folded.length > LONGEST_QUESTION) {
    return `too long: the question has ${folded.length} characters, and ${LONGEST_QUESTION} fit`;
  }
  const long = [answer, ...alternatives].map(plain).find(({ length }) => length > LONGEST_ANSWER);
  if (long) return `too long: the answer has ${long.length} characters, and ${LONGEST_ANSWER} fit`;
  const missing = missingCharacter(question);
  if (missing === '\ufffd') return 'a damaged character';
  if (!missing) return null;
  return `${/\p{L}/u.test(missing) ? 'a script' : 'a symbol'} that the fonts lack (${missing})`;
}

/** Why this would make a poor question when the answer must be typed, if it would. */
function faultOfMeaning({ text, answer }: Question): string | null {
  if (letterAsked(text) === answer.charAt(0)) return null;
  if (/^(true|false)\.?$/i.test(answer) || /^true or false\b/i.test(text)) return 'true/false';
  const needsChoices =
    POINTS_AT_CHOICES.test(text) || ASKS_FOR_EXCEPTION.test(text) || IS_A_CHOICE.test(answer);
  return needsChoices ? 'needs its choices' : null;
}

const LONGEST_SAMPLE = 40;

function cellOf({ cells }: Row, column: number): string {
  return tidy(cells[column] ?? '');
}

/** The choices that a cell such as "2", "1,3" or "B" picks. */
function chosen(row: Row, { columns, choices }: Layout): string[] {
  const cell = cellOf(row, columns.answer);
  const marks = cell
    .toLowerCase()
    .split(/[ ,;.]+/)
    .filter(Boolean);
  if (choices.length === 0 || !marks.every((mark) => /^[\da-f]$/.test(mark))) return [cell];
  return marks.map((mark) => {
    const place = /\d/.test(mark) ? Number(mark) - 1 : 'abcdef'.indexOf(mark);
    return cellOf(row, choices[place] ?? -1);
  });
}

function questionOf(text: string, forms: readonly string[]): Question {
  const [answer = '', ...alternatives] = forms.filter((form) => form !== '');
  return { text, answer: capitalised(answer), alternatives };
}

function questionIn(row: Row, layout: Layout): Question {
  const others = layout.alternatives.flatMap((column) => splitForms(cellOf(row, column)));
  return questionOf(cellOf(row, layout.columns.question), [...chosen(row, layout), ...others]);
}

/** Titles, headings and a template's numbered blanks were never meant as questions. */
function isFurniture(row: Row, { text, answer }: Question, layout: Layout): boolean {
  const { headingRow, headings, columns, choices } = layout;
  if (text === '' && answer === '') {
    const isBlank = (cell: string): boolean => /^[\d\s.]*$/.test(cell);
    if (row.cells.every(isBlank) && choices.every((column) => !cellOf(row, column))) return true;
  }
  if (headingRow === null) return false;
  if (row.number < headingRow) return answer === '' || !looksLikeQuestion(text);
  return [columns.question, columns.answer].every(
    (column) => cellOf(row, column) === (headings[column] ?? ''),
  );
}

function withColumns(layout: Layout, columns: Columns | undefined): Layout {
  if (!columns) return layout;
  const isSameAnswer = columns.answer === layout.columns.answer;
  return {
    ...layout,
    columns,
    doubt: null,
    ...(!isSameAnswer && { choices: [], alternatives: [] }),
  };
}

function columnNames(rows: readonly Row[], { headings, headingRow, oddRows }: Layout): string[] {
  const top = headingRow ?? oddRows?.at(-1) ?? 0;
  const below = rows.filter(({ number }) => number > top).slice(0, 50);
  const fullRows = below.filter(({ cells }) => cells.length > 1);
  return range(widthOf(rows)).map((column) => {
    const samples = [headings[column], ...fullRows.map((row) => cellOf(row, column))];
    const name = samples.find(Boolean) ?? `Column ${column + 1}`;
    return name.length > LONGEST_SAMPLE ? `${name.slice(0, LONGEST_SAMPLE - 3)}...` : name;
  });
}

export function interpret(
  sheet: Sheet,
  { columns, mends = {} }: { columns?: Columns; mends?: Mends } = {},
): Reading {
  const layout = withColumns(layoutOf(sheet), columns);
  const reading: Reading = {
    questions: [],
    skipped: [],
    columns: layout.columns,
    columnNames: columnNames(sheet.rows, layout),
    doubt: layout.doubt,
  };
  const firstRows = new Map<string, number>();
  const faultOfRepeat = (question: Question, row: number): string | null => {
    const key = repeatKey(question);
    const first = firstRows.get(key);
    if (first === undefined) firstRows.set(key, row);
    return first === undefined ? null : `a repeat of row ${first}`;
  };

  for (const row of sheet.rows) {
    const mend = mends[row.number];
    const question = mend
      ? questionOf(tidy(mend.question), splitForms(tidy(mend.answer)))
      : questionIn(row, layout);
    if (!mend && isFurniture(row, question, layout)) continue;
    // A file already in pages was made for this game, and leaving a row out would shift them all.
    const isPaged = sheet.keepsOrder;
    const isOdd = layout.oddRows?.includes(row.number);
    const reason =
      (mend ? null : (row.fault ?? (isOdd ? 'looks like a title or headings' : null))) ??
      faultOfForm(question) ??
      (mend || isPaged ? null : faultOfMeaning(question)) ??
      (isPaged ? null : faultOfRepeat(question, row.number));
    if (reason === null) reading.questions.push({ ...question, row: row.number });
    else {
      const answer = formatAnswerLine(question);
      reading.skipped.push({ row: row.number, reason, question: question.text, answer });
    }
  }
  return reading;
}

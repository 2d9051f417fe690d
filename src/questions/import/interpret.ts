import { missingFrom } from '../../common/characters';
import { range } from '../../common/lists';
import { capitalised } from '../../common/text';
import { splitForms } from '../dat';
import { hostsCue, isForHost, LONGEST_ANSWER, repeatKey, type Question } from '../question';
import { MOST_CHOICES } from './choices';
import { doubtOfForm } from './evidence';
import { faultOfForm, faultOfMeaning, remedyFor, type Remedy } from './faults';
import { clipped, type Book, type Columns, type Layout, type Row, type Sheet } from './model';
import { templateName } from './tables/headings';
import { widthOf } from './tables/layout';
import { cellOf, draftOf, isFurniture, type Draft } from './tables/row';
import { tidy } from './wording';

/** A row as the user has rewritten it. Bars divide the answer's forms, and the wrong choices. */
export interface Edit {
  question: string;
  answer: string;
  wrong: string;
  isRemoved?: boolean;
}

/** What the user has decided about a file. */
export interface Decisions {
  /** By their places in the book. */
  sheets?: readonly number[] | undefined;
  columns?: Columns | undefined;
  /** By the row's id. An id that is no row's adds one. Edits are taken on trust as to meaning. */
  edits?: Readonly<Record<string, Edit>>;
  usesPlainForms?: boolean;
}

/** What became of one row. Every row of a chosen sheet has one. */
export interface Outcome {
  id: string;
  /** Its sheet's name, where there are several. */
  sheet: string;
  /** Numbered 0 if the user added it. */
  row: Row;
  fate: 'read' | 'leftOut' | 'title' | 'removed';
  question: Question;
  reason: string;
  remedy?: Remedy | undefined;
}

export interface Reading {
  outcomes: Outcome[];
  sheets: { name: string; rows: number; isChosen: boolean }[];
  columns: Columns;
  /** A heading or a sample for each column, for choosing others. */
  columnNames: string[];
  /** Why the columns may be the wrong ones. */
  columnDoubt: string | null;
  /** That, and whatever else the user should check. */
  doubts: string[];
  keepsOrder: boolean;
}

const LONGEST_SAMPLE = 40;

function questionFrom({ text, right, wrong }: Draft, number: number, isBare = false): Question {
  const [first = '', ...alternatives] = right;
  const answer = capitalised(first);
  const usable = wrong
    .filter((choice) => choice.length <= LONGEST_ANSWER && !missingFrom(choice))
    .slice(0, MOST_CHOICES)
    .map(capitalised);
  const question = { text, answer, alternatives, ...(usable.length > 0 && { wrong: usable }) };
  const needsCue = answer !== '' && (text === '' ? isBare : isForHost(question));
  return needsCue
    ? { ...question, text: hostsCue(answer, Number(/\d+/.exec(text)?.[0] ?? number)) }
    : question;
}

function draftFrom({ question, answer, wrong }: Edit): Draft {
  const [text = '', right = '', others = ''] = [question, answer, wrong].map(clipped).map(tidy);
  return { text, right: splitForms(right), wrong: splitForms(others) };
}

function withColumns(layout: Layout, columns: Columns | undefined): Layout {
  if (!columns) return layout;
  const isSameAnswer = columns.answer === layout.columns.answer;
  const bare = { choices: [], alternatives: [], wrong: [] };
  return { ...layout, columns, doubt: null, ...(!isSameAnswer && bare) };
}

function columnNames(rows: readonly Row[], { headings, headingRow, oddRows }: Layout): string[] {
  const top = headingRow ?? oddRows?.at(-1) ?? 0;
  const below = rows.filter(({ number }) => number > top).slice(0, 50);
  const fullRows = below.filter(({ cells }) => cells.length > 1);
  const isOwnCells = headingRow === null && headings.length > 0;
  return range(isOwnCells ? headings.length : widthOf(rows)).map((column) => {
    const samples = [headings[column], ...fullRows.map((row) => cellOf(row, column))];
    const name = samples.find(Boolean) ?? `Column ${column + 1}`;
    return name.length > LONGEST_SAMPLE ? `${name.slice(0, LONGEST_SAMPLE - 3)}...` : name;
  });
}

/** Decides each row's fate in turn, remembering what has been read so as to know a repeat. */
class Sorter {
  readonly outcomes: Outcome[] = [];
  private readonly firsts = new Map<string, Outcome>();
  private count = 0;

  constructor(private readonly decisions: Decisions) {}

  add(
    id: string,
    sheet: string,
    row: Row,
    { layout, keepsOrder }: Pick<Sheet, 'layout' | 'keepsOrder'>,
  ): void {
    const edit = this.decisions.edits?.[id];
    const draft = edit ? draftFrom(edit) : draftOf(row, layout);
    const question = questionFrom(draft, this.count + 1, layout.isBare);
    const outcome: Outcome = { id, sheet, row, fate: 'read', question, reason: '' };
    this.outcomes.push(outcome);
    if (edit?.isRemoved) outcome.fate = 'removed';
    else if (!edit && isFurniture(row, draft, layout)) outcome.fate = 'title';
    else this.check(outcome, layout, edit !== undefined, keepsOrder === true);
  }

  /** A file already in pages was made for this game, and leaving a row out would shift them all. */
  private check(outcome: Outcome, layout: Layout, isEdited: boolean, isPaged: boolean): void {
    const { row, question } = outcome;
    const odd = layout.oddRows?.includes(row.number) ? 'looks like a title or headings' : null;
    let fault =
      (isEdited ? null : (row.fault ?? odd)) ??
      faultOfForm(question) ??
      (isEdited || isPaged ? null : faultOfMeaning(question));
    const remedy = fault === null ? undefined : remedyFor(question, fault);
    if (remedy?.kind === 'plainForm' && this.decisions.usesPlainForms) {
      outcome.question = remedy.question;
      fault = null;
    }
    if (fault !== null) Object.assign(outcome, { fate: 'leftOut', reason: fault, remedy });
    else if (isPaged || !this.isRepeat(outcome, layout)) this.count++;
  }

  private isRepeat(outcome: Outcome, layout: Layout): boolean {
    const { question } = outcome;
    const key = repeatKey(isForHost(question) ? { ...question, text: '' } : question);
    const first = this.firsts.get(key);
    if (!first) {
      this.firsts.set(key, outcome);
      return false;
    }
    // A report gives each question once for every player.
    outcome.fate = templateName(layout) === 'Kahoot report' ? 'title' : 'leftOut';
    const where = first.sheet === outcome.sheet ? '' : ` of ${first.sheet}`;
    outcome.reason = `a repeat of ${first.row.number > 0 ? `row ${first.row.number}${where}` : 'an added row'}`;
    return true;
  }
}

export function interpret({ sheets, encoding }: Book, decisions: Decisions = {}): Reading {
  const sorter = new Sorter(decisions);
  const doubts = [encoding?.doubt];
  const isChosen = (sheet: Sheet, place: number): boolean =>
    decisions.sheets?.includes(place) ?? sheet.isChosen;
  const hasNames = sheets.filter(({ name }) => name !== '').length > 1;
  const used = sheets.flatMap((sheet, place) =>
    isChosen(sheet, place)
      ? [{ ...sheet, place, layout: withColumns(sheet.layout, decisions.columns) }]
      : [],
  );
  for (const sheet of used) {
    const start = sorter.outcomes.length;
    sheet.rows.forEach((row, index) =>
      sorter.add(`${sheet.place}:${index}`, hasNames ? sheet.name : '', row, sheet),
    );
    const read = sorter.outcomes
      .slice(start)
      .filter(({ id, fate }) => fate === 'read' && !decisions.edits?.[id])
      .map(({ row }) => row);
    doubts.push(sheet.doubt, decisions.columns ? null : doubtOfForm(sheet, sheet.layout, read));
  }
  const main = used.toSorted((a, b) => b.evidence - a.evidence)[0] ?? sheets[0];
  if (!main) throw new Error('A book has at least one sheet.');
  for (const id of Object.keys(decisions.edits ?? {}))
    if (!id.includes(':')) sorter.add(id, '', { number: 0, cells: [] }, main);
  const columnDoubt = used.map(({ layout }) => layout.doubt).find(Boolean) ?? null;
  return {
    outcomes: sorter.outcomes,
    sheets: sheets.map((sheet, place) => ({
      name: sheet.name,
      rows: sheet.rows.length,
      isChosen: isChosen(sheet, place),
    })),
    columns: main.layout.columns,
    columnNames: columnNames(main.rows, main.layout),
    columnDoubt,
    doubts: [...new Set([...doubts, columnDoubt].flatMap((doubt) => doubt ?? []))],
    keepsOrder: used.length === 1 && main.keepsOrder === true,
  };
}

export function outcomesThatAre(fate: Outcome['fate'], { outcomes }: Reading): Outcome[] {
  return outcomes.filter((outcome) => outcome.fate === fate);
}

/** The row as it stood in the file. */
export function sourceOf({ source, cells }: Row): string {
  return clipped(source ?? cells.map(tidy).filter(Boolean).join(' | '));
}

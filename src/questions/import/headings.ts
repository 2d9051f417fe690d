import { folded } from '../../common/text';
import { HEADING_ROWS, type Layout, type Row } from './model';
import { tidy } from './wording';

/** The surest names come first. */
const QUESTION_NAMES: readonly RegExp[] = [
  /^(the |quiz )?questions?( ?text)?$/,
  /^(clues?|prompt|definitions?|front|fragen?|preguntas?|vraag|domanda|pergunta)$/,
  /^(q|text)$/,
];
const ANSWER_NAMES: readonly RegExp[] = [
  /^(correct|right) ?(answers?|option|choice|index)$/,
  /^(the )?answers?( ?(text|index|key))?$/,
  /^(correct|terms?|back|word|solution|antwort(en)?|reponses?|respuestas?|antwoord|r[ie]sposta)$/,
  /^(a|ans|answer 1)$/,
];
const ALTERNATIVES = /^(alternatives?|(alternative|accepted|other) answers?|also accept(ed)?)$/;
const CHOICE = /^((answer|option|choice)s? ?[1-9a-f]|[a-f])$/;
const LONGEST_HEADING = 200;

/** A heading without the advice that templates add, such as "- max 120 characters". */
function bareName(heading: string): string {
  if (heading.length > LONGEST_HEADING || heading.includes('?')) return '';
  return folded(tidy(heading))
    .replace(/ - .*|\(.*|[:*.]+$/, '')
    .replace(/[ _-]+/g, ' ')
    .trim();
}

function columnsNamed(names: readonly string[], pattern: RegExp): number[] {
  return names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
}

function bestNamed(names: readonly string[], patterns: readonly RegExp[]): number[] {
  return patterns.map((name) => columnsNamed(names, name)).find(({ length }) => length > 0) ?? [];
}

export function isHeading(cell: string): boolean {
  const name = bareName(cell);
  return name.length > 1 && [...QUESTION_NAMES, ...ANSWER_NAMES].some((known) => known.test(name));
}

export function isQuestionHeading(cell: string): boolean {
  return bestNamed([bareName(cell)], QUESTION_NAMES).length > 0;
}

/** Some sheets list the choices and then spell the right one out, which may be a number itself. */
function spellsAnswersOut(rows: readonly Row[], answer: number, choices: number[]): boolean {
  const filled = rows.filter(({ cells }) => cells[answer]?.trim());
  const spelled = filled.filter(({ cells }) =>
    choices.some((choice) => cells[choice]?.trim() === cells[answer]?.trim()),
  );
  return spelled.length >= filled.length * 0.9;
}

function layoutUnder({ number, cells }: Row, rows: readonly Row[]): Layout | null {
  const names = cells.map(bareName);
  const [question, ...otherQuestions] = bestNamed(names, QUESTION_NAMES);
  const [answer, ...otherAnswers] = bestNamed(names, ANSWER_NAMES);
  if (question === undefined || answer === undefined) return null;
  const choices = columnsNamed(names, CHOICE);
  const isUnmarked = choices.length > 1 && choices.includes(answer);
  const below = (): Row[] => rows.filter((row) => row.number > number);
  const isNumbered =
    choices.length > 1 &&
    !isUnmarked &&
    (/\(s\)/i.test(cells[answer] ?? '') || !spellsAnswersOut(below(), answer, choices));
  const hasRivals = isUnmarked || otherQuestions.length + otherAnswers.length > 0;
  return {
    columns: { question, answer },
    alternatives: columnsNamed(names, ALTERNATIVES),
    choices: isNumbered ? choices : [],
    headings: cells.map(tidy),
    headingRow: number,
    doubt: hasRivals ? 'More than one heading could mean the question or the answer.' : null,
  };
}

/** The layout given by the first row that names both a question and an answer. */
export function headedLayout(rows: readonly Row[]): Layout | null {
  for (const row of rows.slice(0, HEADING_ROWS)) {
    const layout = layoutUnder(row, rows);
    if (layout) return layout;
  }
  return null;
}

export function templateName({ headings }: Layout): string | null {
  const all = headings.join('\n');
  if (/^question - max/im.test(all)) return 'Kahoot';
  if (/^question #/im.test(all) && /^correct answer\(s\)/im.test(all)) return 'Blooket';
  return /^incorrect answer 1/im.test(all) ? 'Gimkit' : null;
}

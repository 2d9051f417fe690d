import { folded } from '../../../common/text';
import { choiceOf, hasMarkedChoice, placesSpelled } from '../choices';
import { HEADING_ROWS, type Layout, type Row } from '../model';
import { shareOf, tidy } from '../wording';

/** The surest names come first. */
const QUESTION_NAMES: readonly RegExp[] = [
  /^(the |quiz )?questions?( ?(text|stem))?$/,
  /^(clues?|prompt|stem|problem|definitions?|meanings?|front|fragen?|preguntas?|vraag|domanda|pergunta)$/,
  /^(q|qn|qu|text|description|what it means)$/,
];
const ANSWER_NAMES: readonly RegExp[] = [
  /^(correct|right|model|expected) ?(ans|answers?|options?|choice|index|letter|response|one)$/,
  /^(the )?answers?( ?(text|index|key))?$/,
  /^(correct|(key ?)?(terms?|words?)|vocab(ulary)?|back|solution|mark scheme|antwort(en)?|reponses?|respuestas?|antwoord|r[ie]sposta)$/,
  /^(ans|key)$/,
  /^(a|answer 1|option [1a]|choice [1a])$/,
];
const ALTERNATIVES =
  /^(alt|alternat(e|ives?)|(alt|alternat(e|ive)|accepted|acceptable|other) (answers?|spellings?)|(also )?(accept(ed)?|allow))( ?\d)?$/;
const WRONG =
  /^((incorrect|wrong)( ?(answers?|choices?|options?)|(?= ?\d))|distract[eo]rs?|decoys?)( ?[\da-f])?$/;
const CHOICE = /^((answer|ans|option|opt|choice)s? ?[1-8a-h]|[a-h]|options|choices)$/;
const LONGEST_HEADING = 200;
const SAMPLE_ROWS = 500;

/** A heading without the advice that templates add, such as "- max 120 characters". */
function bareName(heading: string): string {
  if (heading.length > LONGEST_HEADING) return '';
  const name = folded(tidy(heading))
    .replace(/ - .*|\(.*|[:*.]+$/, '')
    .replace(/[ _-]+/g, ' ')
    .trim();
  return name === 'correct?' ? 'correct' : heading.includes('?') ? '' : name;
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

export function cellsAt({ cells }: Row, columns: readonly number[]): string[] {
  return columns.map((column) => cells[column] ?? '');
}

/** Some sheets list the choices and then spell the right one out, which may be a number itself. */
export function spellsAnswersOut(rows: readonly Row[], answer: number, choices: number[]): boolean {
  const keyOf = ({ cells }: Row): string => tidy(cells[answer] ?? '');
  const isSpelled = (row: Row): boolean =>
    placesSpelled(keyOf(row), cellsAt(row, choices).map(tidy)) !== null;
  return shareOf(rows.filter(keyOf), isSpelled) >= 0.9;
}

function layoutUnder({ number, cells }: Row, below: readonly Row[]): Layout | null {
  const names = cells.map(bareName);
  const [question, ...otherQuestions] = bestNamed(names, QUESTION_NAMES);
  const [answer, ...otherAnswers] = bestNamed(names, ANSWER_NAMES);
  if (question === undefined || answer === undefined) return null;
  const labelOf = (column: number): number =>
    names[column]?.charCodeAt(names[column].length - 1) ?? 0;
  const named = columnsNamed(names, CHOICE).sort((a, b) => labelOf(a) - labelOf(b));
  const choices = named.length === 1 && named[0] === answer ? [] : named;
  const hasNoKey = choices.includes(answer);
  const isMarked = (row: Row): boolean =>
    hasMarkedChoice(cellsAt(row, choices).map((cell) => choiceOf(cell)));
  const isUnmarked = hasNoKey && shareOf(below, isMarked) < 0.5;
  const hasRivals = isUnmarked || otherQuestions.length + otherAnswers.length > 0;
  return {
    columns: { question, answer },
    alternatives: columnsNamed(names, ALTERNATIVES),
    wrong: isUnmarked ? choices.filter((each) => each !== answer) : columnsNamed(names, WRONG),
    choices: isUnmarked ? [] : choices,
    isKeyed:
      choices.length > 1 &&
      (/\(s\)/i.test(cells[answer] ?? '') || !spellsAnswersOut(below, answer, choices)),
    headings: cells.map(tidy),
    headingRow: number,
    doubt: hasRivals ? 'More than one heading could mean the question or the answer.' : null,
  };
}

/** Far down a list of words, "front, back" is one more pair. */
function isOutOfPlace({ columns, headings }: Layout, above: readonly Row[]): boolean {
  const pair = [columns.question, columns.answer];
  if (pair.some((column) => /question|correct/i.test(headings[column] ?? ''))) return false;
  const full = above.filter((row) => cellsAt(row, pair).every((cell) => cell.trim() !== ''));
  const isPair = pair.some((column) => /^(front|back)$/i.test(headings[column] ?? ''));
  return full.length > (isPair ? 0 : 1) || full.some(({ cells }) => cells.some(isHeading));
}

/** The layout given by the first row that names both a question and an answer. */
export function headedLayout(rows: readonly Row[]): Layout | null {
  for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
    const layout = layoutUnder(row, rows.slice(index + 1, SAMPLE_ROWS));
    if (layout && !isOutOfPlace(layout, rows.slice(0, index))) return layout;
  }
  return null;
}

const TEMPLATES: readonly (readonly [string, ...RegExp[]])[] = [
  ['Kahoot template', /^question - max/i],
  ['Kahoot report', /^time allotted/i, /^player$/i],
  ['Blooket template', /^question #/i, /^correct answer\(s\)/i],
  ['Quizizz template', /^question type/i, /^option 1/i],
  ['Gimkit template', /^incorrect answer 1/i],
];

export function templateName({ headings }: Layout): string | undefined {
  return TEMPLATES.find(([, ...signs]) =>
    signs.every((sign) => headings.some((heading) => sign.test(heading))),
  )?.[0];
}

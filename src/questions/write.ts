import { guardCell } from './cell-guard';
import { formatAnswerLine, joinForms } from './dat';
import { PAGE_SIZE, type Question } from './question';

/** Without it, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

export const CSV_HEADINGS: readonly string[] = ['Question', 'Answer', 'Alternatives', 'Page'];

function oneLine(text: string): string {
  return text.replace(/[\r\n]+/g, ' ').trim();
}

function csvLine(cells: readonly string[]): string {
  const quoted = cells
    .map((cell) => guardCell(oneLine(cell)))
    .map((cell) => (/[",;\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${quoted.join(',')}\r\n`;
}

export function formatDat(questions: readonly Question[]): string {
  return questions
    .map((question) => `${oneLine(question.text)} \r\n${oneLine(formatAnswerLine(question))}\r\n`)
    .join('');
}

export function formatCsv(questions: readonly Question[]): string {
  const rows = questions.map(({ text, answer, alternatives }, index) => [
    text,
    answer,
    joinForms(alternatives),
    String(Math.floor(index / PAGE_SIZE) + 1),
  ]);
  return BYTE_ORDER_MARK + [CSV_HEADINGS, ...rows].map(csvLine).join('');
}

export const BLANK_TEMPLATE: string = BYTE_ORDER_MARK + csvLine(CSV_HEADINGS.slice(0, -1));

import { joinForms, splitForms } from '../dat';
import { fixedLayout } from './layout';
import { checkQuestionCount, type Row, type Sheet } from './model';
import { looksLikeQuestion } from './wording';

/** A .DAT under another name, or pasted: questions and answers on alternate lines. */
export function alternatesLines(text: string): boolean {
  const lines = text
    .slice(0, 8000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  const asking = (parity: number): number =>
    lines.filter((line, index) => index % 2 === parity && line.trimEnd().endsWith('?')).length;
  const hasCells = lines.some((line) => line.trim().includes('\t'));
  return (
    !hasCells &&
    lines.length > 1 &&
    asking(0) >= lines.length * 0.35 &&
    asking(1) <= lines.length * 0.1
  );
}

/** One missing line must not turn every later answer into a question. */
function isUnanswered(line: string, next: string, afterNext: string | undefined): boolean {
  if (line.endsWith(' ') && !next.endsWith(' ')) return false;
  if (!looksLikeQuestion(next) || afterNext === undefined) return false;
  return !looksLikeQuestion(afterNext) || next.endsWith('? ');
}

export function readDat(source: string, keepsOrder: boolean): Sheet {
  const lines: { number: number; text: string }[] = [];
  source.split('\n').forEach((text, index) => {
    if (text.trim() !== '') lines.push({ number: index + 1, text });
    checkQuestionCount(lines.length / 2);
  });
  const rows: Row[] = [];
  for (let index = 0; index < lines.length;) {
    const [line, next, afterNext] = lines.slice(index, index + 3);
    if (!line) break;
    const answers = next && !isUnanswered(line.text, next.text, afterNext?.text) ? next.text : '';
    const [answer = '', ...alternatives] = splitForms(answers);
    const cells = [line.text, answer];
    if (alternatives.length > 0) cells.push(joinForms(alternatives));
    rows.push({ number: line.number, cells });
    index += answers === '' ? 1 : 2;
  }
  const layout = fixedLayout({ question: 0, answer: 1 }, ['Question', 'Answer', 'Alternatives']);
  return { description: '.DAT', rows, keepsOrder, layout: { ...layout, alternatives: [2] } };
}

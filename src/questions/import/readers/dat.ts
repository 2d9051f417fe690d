import { joinForms, splitForms } from '../../dat';
import { CERTAIN, checkQuestionCount, clipped, type Reader, type Row } from '../model';
import { OWN_CELLS } from '../tables/layout';
import { looksLikeQuestion } from '../wording';

/** Under another name, a .DAT is known by the space that ends each question and no answer. */
function hasClosingSpaces(text: string): boolean {
  const lines = text.slice(0, 8000).split('\n').slice(0, -1);
  return (
    lines.length >= 4 &&
    !/^(\d+[.)]|Q\d*[:.]|[-*#]) /.test(text) &&
    lines.every((line, index) => line !== '' && /\S $/.test(line.slice(-2)) === (index % 2 === 0))
  );
}

/** One missing line must not turn every later answer into a question. */
function isUnanswered(line: string, next: string, afterNext: string | undefined): boolean {
  if (line.endsWith(' ') && !next.endsWith(' ')) return false;
  if (!looksLikeQuestion(next) || afterNext === undefined) return false;
  return !looksLikeQuestion(afterNext) || next.endsWith('? ');
}

export const readDat: Reader = (source, fileName) => {
  const isNamed = /\.dat$/i.test(fileName);
  if (!isNamed && !hasClosingSpaces(source)) return null;
  const lines: { number: number; text: string }[] = [];
  source.split('\n').forEach((text, index) => {
    if (text.trim() !== '') lines.push({ number: index + 1, text: clipped(text) });
    checkQuestionCount(lines.length / 2);
  });
  const rows: Row[] = [];
  for (let index = 0; index < lines.length;) {
    const [line, next, afterNext] = lines.slice(index, index + 3);
    if (!line) break;
    const answers = next && !isUnanswered(line.text, next.text, afterNext?.text) ? next.text : '';
    const [answer = '', ...alternatives] = splitForms(answers);
    rows.push({
      number: line.number,
      cells: [line.text, answer, joinForms(alternatives)],
      isTitle: false,
    });
    index += answers === '' ? 1 : 2;
  }
  return { description: '.DAT', rows, keepsOrder: isNamed, layout: OWN_CELLS, trust: CERTAIN };
};

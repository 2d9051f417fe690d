import { chunks } from '../common/lists';
import type { Question } from './question';

/** Splits a line at single bars. A doubled bar is a real one. */
export function splitForms(line: string): string[] {
  return (line.match(/(?:\|\||[^|])+/g) ?? [])
    .map((form) => form.replaceAll('||', '|').trim())
    .filter((form) => form !== '');
}

export function joinForms(forms: readonly string[]): string {
  const [first = '', ...others] = forms.map((form) => form.replaceAll('|', '||'));
  // A space keeps a form's own outer bar from pairing with the bar that divides two forms.
  return others.reduce(
    (line, form) => line + (line.endsWith('|') || form.startsWith('|') ? ' | ' : '|') + form,
    first,
  );
}

export function parseAnswerLine(line: string): Pick<Question, 'answer' | 'alternatives'> {
  const [answer = '', ...alternatives] = splitForms(line);
  return { answer, alternatives };
}

/** Reads the text of a .DAT file: a question line, then its answer line. */
export function parseDat(source: string): Question[] {
  const lines = source
    .split(/\r\n|\r|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
  return chunks(lines, 2)
    .map(([text = '', answers = '']) => ({ text, ...parseAnswerLine(answers) }))
    .filter(({ answer }) => answer !== '');
}

/** An answer and its alternatives on one line, as `parseAnswerLine` reads them. */
export function formatAnswerLine(question: Pick<Question, 'answer' | 'alternatives'>): string {
  return joinForms([question.answer, ...question.alternatives]);
}

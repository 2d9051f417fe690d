import { missingFrom, plainForm } from '../../common/characters';
import { plain } from '../../common/text';
import { LONGEST_ANSWER, LONGEST_QUESTION, type Question } from '../question';
import { LONGEST_CELL } from './model';
import { letterAsked } from './wording';

const POINTS_AT_CHOICES =
  /\b(of the following|(which|what|who)( \w+){0,2} (of|among) these|which (is|are) the following|odd one out|listed (below|here))\b/i;
const ASKS_FOR_EXCEPTION = /\b([Ww]hich|[Ww]hat|[Ww]ho)\b.*\b(NOT|ISN'T)\b|\bEXCEPT\b/;
const IS_A_CHOICE =
  /^(all|none|both|neither) (of )?(the above|these|them|the (options|answers))\b/i;
const NEEDS_CHOICES = 'needs its choices';
const MOST_FORMS = 20;

function faultOfLength(part: string, text: string, most: number): string | null {
  if (text.length >= LONGEST_CELL) return `too long: the ${part} has over 1,000 characters`;
  const { length } = plain(text);
  return length > most ? `too long: the ${part} has ${length} characters, and ${most} fit` : null;
}

/** Why the machines could not show or take this question, if they could not. */
export function faultOfForm({ text, answer, alternatives }: Question): string | null {
  if (text === '') return 'no question';
  if (answer === '') return 'no answer';
  if (alternatives.length >= MOST_FORMS) return `too long: the answer has over ${MOST_FORMS} forms`;
  const long = [answer, ...alternatives].reduce(
    (fault, form) => fault ?? faultOfLength('answer', form, LONGEST_ANSWER),
    faultOfLength('question', text, LONGEST_QUESTION),
  );
  const missing = long ? undefined : missingFrom(text + answer);
  if (missing === '\ufffd') return 'a damaged character';
  if (!missing) return long;
  return `${/\p{L}/u.test(missing) ? 'a script' : 'a symbol'} that the fonts lack (${missing})`;
}

/** Why this would make a poor question when the answer must be typed, if it would. */
export function faultOfMeaning({ text, answer }: Question): string | null {
  if (letterAsked(text) === answer.charAt(0)) return null;
  if (/^(true|false)\.?$/i.test(answer) || /^true or false\b/i.test(text)) return 'true/false';
  const pointsAtChoices =
    (POINTS_AT_CHOICES.test(text) || ASKS_FOR_EXCEPTION.test(text)) &&
    !(text.includes(' or ') && text.toLowerCase().includes(answer.toLowerCase()));
  return pointsAtChoices || IS_A_CHOICE.test(answer) ? NEEDS_CHOICES : null;
}

export interface Remedy {
  kind: 'plainForm' | 'withChoices';
  question: Question;
}

/** A rewording that would let a row in, where there is an obvious one. */
export function remedyFor(question: Question, fault: string): Remedy | undefined {
  const { text, answer, wrong = [] } = question;
  const offer = (kind: Remedy['kind'], changes: Partial<Question>): Remedy | undefined => {
    const mended = { ...question, ...changes };
    return (faultOfForm(mended) ?? faultOfMeaning(mended)) ? undefined : { kind, question: mended };
  };
  if (fault.includes('fonts lack'))
    return offer('plainForm', {
      text: plainForm(text) ?? text,
      answer: plainForm(answer) ?? answer,
    });
  if (fault !== NEEDS_CHOICES || wrong.length === 0) return undefined;
  const choices = [answer, ...wrong].sort();
  const list = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1) ?? ''}`;
  return offer('withChoices', { text: `${text.replace(/[?:.]$/, '')}: ${list}?` });
}

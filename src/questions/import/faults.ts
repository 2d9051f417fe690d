import { plain } from '../../common/text';
import { missingCharacter } from '../characters';
import { LONGEST_ANSWER, LONGEST_QUESTION, type Question } from '../question';
import { letterAsked } from './wording';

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
export function faultOfMeaning({ text, answer }: Question): string | null {
  if (letterAsked(text) === answer.charAt(0)) return null;
  if (/^(true|false)\.?$/i.test(answer) || /^true or false\b/i.test(text)) return 'true/false';
  const needsChoices =
    POINTS_AT_CHOICES.test(text) || ASKS_FOR_EXCEPTION.test(text) || IS_A_CHOICE.test(answer);
  return needsChoices ? 'needs its choices' : null;
}

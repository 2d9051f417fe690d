import { wordCount } from '../wording';
import type { Item } from './items';

type Pair = readonly [question: string, answer: string];

/** One way in which people set an answer beside its question. */
export interface Divider {
  /** `hasTerms` says that the list is a glossary, whose lines open with a term. */
  divide(item: Item, hasTerms: boolean): Pair | null;
  /** It can be trusted on a single line of a list that is otherwise set out differently. */
  isClear: boolean;
}

const AFTER_A_QUESTION = /\?["'”’]?\s*(?:[-–—=*:|→/]|\.{3}|…|\t)/;

const INSTRUCTION =
  /^(give|explain|discuss|describe|justify|circle|tick|choose|write|show|use|name|be|include|round|answer|let|just)\b/i;

function pair(question: string, answer: string): Pair | null {
  const isWhole = /[\p{L}\d]/u.test(question) && /[^\s_.…?]/.test(answer) && !answer.endsWith(':');
  return isWhole && !AFTER_A_QUESTION.test(question) ? [question.trim(), answer.trim()] : null;
}

/** The first mark after the question mark. With none, a term's mark is the first and a question's the last. */
function at(...marks: RegExp[]): Divider['divide'] {
  return ({ text }, hasTerms) => {
    const asked = text.indexOf('?');
    for (const mark of marks) {
      const found = [...text.matchAll(mark)];
      const [first] = found;
      if (!first) continue;
      const next = asked < 0 ? found.at(-1) : found.find(({ index }) => index > asked);
      const chosen = hasTerms && (asked < 0 || !next) ? first : next;
      if (chosen)
        return pair(text.slice(0, chosen.index), text.slice(chosen.index + chosen[0].length));
    }
    return null;
  };
}

function inBrackets({ text }: Item): Pair | null {
  const whole = text.replace(/(?<=[\])])\.$/, '');
  if (!/[\])]$/.test(whole)) return null;
  let [start, depth] = [whole.length, 0];
  do {
    const character = whole.charAt(--start);
    depth += Number(')]'.includes(character)) - Number('(['.includes(character));
  } while (depth > 0 && start > 0);
  const answer = whole.slice(start + 1, -1);
  const isAside =
    /^(hint|clue|answers? (will|may) vary|open|accept|allow|or\b|\d+ (words?|letters?|d\.?p|s\.?f))/i.test(
      answer,
    );
  return isAside || /\w$/.test(whole.slice(0, start)) ? null : pair(whole.slice(0, start), answer);
}

function inBold({ text, strong }: Item): Pair | null {
  const span = strong.at(-1) ?? '';
  const start = text.lastIndexOf(span);
  if (span === '' || start < 0) return null;
  const [before, after] = [text.slice(0, start), text.slice(start + span.length)];
  if (/^\.?$/.test(after) && /[?.:=–—→-]\s*$/.test(before.slice(-4)))
    return pair(before.trim().replace(/\s*(?:[:=–—→-]|-+>)$/, ''), span);
  if (start === 0 && (/[?:]$/.test(span) || /^(\s+\p{Lu}|\s?[:–—→=]| - )/u.test(after)))
    return pair(span.replace(/:$/, ''), after.replace(/^\s*(?:[:–—→=]|- |-+>)/, ''));
  // A bold word in a sentence is a gap to fill.
  return !text.includes('?') && text.endsWith('.') && start > 0
    ? pair(`${before}___${after}`, span)
    : null;
}

function afterQuestionMark({ text }: Item): Pair | null {
  const [, question = '', rest = ''] = /^([^]*\?["'”’]?)([^?]+)$/.exec(text) ?? [];
  const answer = rest.replace(/^[\s_]+/, '');
  const isMore =
    /^([,;[(]|[-–—=:|→/*]\D)|[.:]\s*[-–—=([]/.test(answer) ||
    (/[.!]$/.test(answer) && (wordCount(answer) > 4 || INSTRUCTION.test(answer)));
  return isMore ? null : pair(question, answer);
}

/** In order of trust, for a tie. */
export const DIVIDERS: readonly Divider[] = [
  { divide: at(/\t/g), isClear: true },
  { divide: inBold, isClear: true },
  { divide: at(/\s*(?:-{1,2}>|=+>|[→⇒➡➔])\s*/g), isClear: true },
  {
    divide: at(
      /\s*—\s*|\s–\s(?![\d.]+ ?=)|\s*--+\s*|(?<=\?)\s*–/g,
      /\s-\s(?![\d.]+ ?=)|(?<=[\p{L}?.])-\s|(?<=\?)\s?-(?!\d)|\s-(?=\p{L}{2})/gu,
    ),
    isClear: true,
  },
  { divide: inBrackets, isClear: true },
  { divide: at(/\s=\s*|(?<=\?)=/g, /=/g), isClear: true },
  {
    divide: at(/(?<=\?)\s*\*\s*|\s*::\s*|\s*\|\s*/g, /(?<=[\p{L}.])\*(?=[\p{L}\d])/gu),
    isClear: true,
  },
  { divide: at(/\s*(?:\.{3,}|…+\.*)\s*(?=[^.…])/g), isClear: false },
  { divide: at(/\s?:\s+|(?<=\p{L}):(?=\p{L})/gu), isClear: false },
  { divide: afterQuestionMark, isClear: true },
  { divide: at(/\s\/\s/g), isClear: false },
  { divide: at(/(?<=[^\s.]) {2}/g), isClear: false },
  {
    divide: ({ text }) =>
      text.includes('\n')
        ? pair(text.slice(0, text.lastIndexOf('\n')), text.slice(text.lastIndexOf('\n')))
        : null,
    isClear: false,
  },
];

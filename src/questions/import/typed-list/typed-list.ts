/*
 * A list as people type it. The text becomes lines, each with a role and a marker; lines become items,
 * with their choices and labelled answers; keys at the end are handed out; and what is still unanswered
 * is divided in the way that most of the list is.
 */

import { joinForms, splitForms } from '../../dat';
import { LONGEST_ANSWER } from '../../question';
import { choiceOf, sortChoices } from '../choices';
import { clipped, type Layout, type Reader, type Row } from '../model';
import { layoutOf, OWN_CELLS } from '../tables/layout';
import { letterAsked, looksLikeQuestion, shareOf, wordCount } from '../wording';
import { DIVIDERS } from './dividers';
import { absorb, asks, itemsOf, type Item } from './items';
import { applyKeys } from './keys';
import { linesOf } from './lines';

const SAMPLE = 500;
/** The share of a list that must use a way of setting out answers, for it to be the list's way. */
const COMMON = 0.25;

function isUnanswered({ role, answer, choices, isTaken }: Item): boolean {
  return role === 'text' && answer === null && choices.length === 0 && !isTaken;
}

/** Whether the next item could be this one's answer, on a line of its own. */
function hasAnswerBelow(items: readonly Item[], index: number): boolean {
  const [item, next, afterNext] = items.slice(index, index + 3);
  if (!item || !next || !isUnanswered(item) || !isUnanswered(next) || next.text.endsWith(':'))
    return false;
  const isSameLevel = next.marker?.kind === item.marker?.kind && !(asks(item) && !asks(next));
  if (next.marker && (!/bullet/i.test(next.marker.kind) || isSameLevel)) return false;
  if (asks(next) && (asks(item) || next.text.includes('?') ? !item.marker : false)) return false;
  const isPair =
    !item.text.endsWith(':') &&
    item.isAfterGap &&
    !next.isAfterGap &&
    (afterNext?.isAfterGap ?? true);
  return asks(item) || item.marker !== null || isPair || item.text.includes('__');
}

/** Terms and their meanings on alternate lines are known only by their lengths. */
function alternates(items: readonly Item[]): boolean {
  const lengths = items.slice(0, SAMPLE).map(({ text }) => text.length);
  const firstIsLonger = (factor: number): number =>
    shareOf(
      lengths.filter((_, index) => index % 2 === 0),
      (length, pair) => length >= (lengths[pair * 2 + 1] ?? 0) * factor,
    );
  return (
    lengths.length >= 6 &&
    lengths.length % 2 === 0 &&
    (firstIsLonger(1.5) >= 0.9 || firstIsLonger(1 / 1.5) <= 0.1)
  );
}

/** Where most items have markers, one that has none is the chatter around them. */
function isChatter(item: Item, isMarkedList: boolean): boolean {
  return isMarkedList && item.marker === null && item.answer === null && item.choices.length === 0;
}

function opensWithTerms(items: readonly Item[]): boolean {
  const hasTerm = ({ text }: Item): boolean => {
    const [term = '', ...rest] = text.split(/ [-–=] |—|: |\t/);
    return wordCount(term) <= 3 && !/[\d?]$/.test(term) && rest.join().length > term.length;
  };
  return shareOf(items, hasTerm) > 0.5;
}

function divide(items: readonly Item[], isMarkedList: boolean): void {
  const listed = items.filter(
    (item) => item.role === 'text' && !item.isTaken && !isChatter(item, isMarkedList),
  );
  const sample = listed.slice(0, SAMPLE);
  const hasTerms = opensWithTerms(sample);
  const shares = DIVIDERS.map((divider) => ({
    divider,
    share: shareOf(sample, (item) => isUnanswered(item) && divider.divide(item, hasTerms) !== null),
  })).sort((a, b) => b.share - a.share);
  const inSample = new Set(sample);
  const below = items.filter((item, index) => inSample.has(item) && hasAnswerBelow(items, index));
  // With no markers, the answers' own lines are half of the list.
  const belowShare = (below.length / sample.length) * (isMarkedList ? 1 : 2);
  const isMostlyBelow = belowShare >= Math.max(2 * COMMON, shares[0]?.share ?? 0);
  const isAlternating =
    !isMarkedList && (shares[0]?.share ?? 0) < 0.4 && !isMostlyBelow && alternates(listed);
  const answerBelow = (item: Item, next: Item | undefined): void => {
    if (!next) return;
    [item.answer, next.isTaken] = [next.text, true];
    absorb(item, next);
  };
  items.forEach((item, index) => {
    if (!isUnanswered(item)) return;
    const next = items[index + 1];
    const isAside = isChatter(item, isMarkedList);
    if (isAlternating || (isMostlyBelow && !isAside && hasAnswerBelow(items, index))) {
      answerBelow(item, next);
      return;
    }
    for (const { divider, share } of shares) {
      const [question, answer] = divider.divide(item, hasTerms) ?? [];
      if (question === undefined || answer === undefined) continue;
      const isAsked = looksLikeQuestion(question) || question.includes('__');
      const isSure = isAside
        ? share >= COMMON && question.endsWith('?') && !/[.!]$/.test(answer)
        : share >= COMMON || (divider.isClear && isAsked);
      if (isSure) return void Object.assign(item, { text: question, answer });
    }
    const isShort = next !== undefined && !next.isAfterGap && wordCount(next.text) <= 5;
    if (
      isShort &&
      !isAside &&
      asks(item) &&
      hasAnswerBelow(items, index) &&
      !shares.some(({ divider, share }) => share >= COMMON && divider.divide(next, hasTerms))
    )
      answerBelow(item, next);
  });
}

function questionText({ text }: Item): string {
  const whole = text
    .replace(/\s+/g, ' ')
    .replace(/(?<=[?.]) ?(?:[_.…]{3,}|[[(]\d[\])]|[-–—:=])$/, '');
  // A topic or an initial may stand before a question that needs neither.
  const rest = whole.replace(/^[\p{L} ]{1,25}(?:[:.)]| [-–—]) /u, '');
  return letterAsked(rest) ? rest : whole;
}

/** "Sarajevo – he was visiting in June" explains itself, and a test bank adds "PTS: 1" after a tab. */
function withoutComment(answer: string): string {
  const [head = '', ...rest] = answer.split(/ [-–] |\s?— ?|(?<=\p{Ll}{2}|\d)\. (?=\p{Lu})/u);
  const isExplained = wordCount(head) <= 5 && wordCount(rest.join(' ')) >= 4;
  const short = (isExplained ? head : answer).replace(/\t[^]*/, '');
  return short.length > LONGEST_ANSWER ? short.replace(/ \([^]*/, '') : short;
}

function answerText(given: string): string {
  const text = choiceOf(given.replace(/\s+/g, ' ').replace(/(?<=\S) \[\d\]$/, ''), false).text;
  const bare = /^[[(][^()[\]]+[\])]$/.test(text) && !text.includes(',') ? text.slice(1, -1) : text;
  return /(?:^|[ .])(?:\p{Lu}|etc|St|Jr)\.$|\.\.$/u.test(bare) && bare.length > 2
    ? bare
    : bare.replace(/\.$/, '');
}

function rowOf(item: Item, isMarkedList: boolean, answered: ReadonlySet<string>): Row {
  const { number, choices, isKeyed } = item;
  const source = clipped(item.source);
  const common = { number, source, lines: source.split('\n').length };
  const text = questionText(item);
  const given = item.answer ?? '';
  const key = answerText(asks(item) || choices.length > 0 ? withoutComment(given) : given);
  const { right, wrong } =
    choices.length > 0
      ? sortChoices(key, choices, isKeyed)
      : { right: key.includes(' |') ? [key] : splitForms(key), wrong: [] };
  const [answer = '', ...others] = right;
  if (item.role === 'answer') return { ...common, cells: ['', text], isTitle: text === '' };
  const isMeant =
    answer !== '' || choices.length > 0 || item.marker !== null || (!isMarkedList && asks(item));
  // A question sheet may be followed by a copy with the answers in.
  const isTitle = item.role !== 'text' || !isMeant || (answer === '' && answered.has(text));
  const cells = isTitle ? [text] : [text, answer, joinForms(others), joinForms(wrong)].map(clipped);
  return { ...common, cells, ...(isTitle && { isTitle }) };
}

/** Questions come first. A glossary may have its terms on either side, and headings of its own. */
function layoutFor(rows: readonly Row[], items: readonly Item[]): Layout {
  const pairs = rows.filter(({ cells }) => cells[1]).slice(0, SAMPLE);
  const asking = shareOf(
    pairs,
    ({ cells: [text = ''] }) => looksLikeQuestion(text) || /[?_]/.test(text),
  );
  const hasChoices = items.some(({ choices }) => choices.length > 0);
  const guess = layoutOf(pairs.map((row) => ({ ...row, cells: row.cells.slice(0, 2) })));
  const isMarked = shareOf(items, ({ marker }) => marker !== null) > 0.3;
  const opening = { headingRow: guess.headingRow, oddRows: isMarked ? [] : (guess.oddRows ?? []) };
  const headings = guess.headingRow === null ? OWN_CELLS.headings : guess.headings;
  const layout = { ...OWN_CELLS, ...opening, headings };
  if (asking >= 0.3 || hasChoices || pairs.length === 0) return layout;
  const isSwapped = guess.columns.question === 1;
  return {
    ...layout,
    columns: guess.columns,
    doubt: guess.doubt,
    ...(isSwapped && { alternatives: [] }),
  };
}

export const readTypedList: Reader = (text) => {
  const items = itemsOf(linesOf(text));
  applyKeys(items);
  const texts = items.filter(({ role, isTaken }) => role === 'text' && !isTaken);
  const marked = texts.filter(({ marker }) => marker !== null);
  const questions = texts.filter(asks);
  const isMarkedList =
    questions.length > 2
      ? shareOf(questions, ({ marker }) => marker !== null) >= 0.6
      : marked.length >= texts.length * 0.4;
  divide(items, isMarkedList);
  const left = items.filter(({ isTaken }) => !isTaken);
  const answered = new Set(left.filter(({ answer }) => answer !== null).map(questionText));
  const rows = left.map((item) => rowOf(item, isMarkedList, answered));
  return { description: 'a typed list', rows, layout: layoutFor(rows, left), trust: 1 };
};

import { choiceOf, hasMarkedChoice, MOST_CHOICES, type Choice } from '../choices';
import { LONGEST_CELL } from '../model';
import { looksLikeQuestion, shareOf } from '../wording';
import type { Line } from './lines';

/** A line of text, with the choices and the answer that belong to it. */
export interface Item extends Line {
  choices: Choice[];
  /** Its choices go by number, and so may its key. */
  isKeyed: boolean;
  answer: string | null;
  /** It has become part of another item. */
  isTaken: boolean;
}

export function asks({ text }: Line): boolean {
  return text.includes('?') || looksLikeQuestion(text);
}

/** Makes a line part of an item, so that the item's source shows it. */
export function absorb(item: Item, { source }: Line): void {
  if (source !== '' && item.source.length < LONGEST_CELL * 2) item.source += `\n${source}`;
}

function choiceFrom({ text, strong }: Line): Choice {
  const choice = choiceOf(text.replaceAll('\n', ' '), false);
  // A span that holds the choice with no more than its letter marks it.
  const isStrong = strong.some(
    (span) => choiceOf(span.replace(/^\(?[a-h][.)] ?/i, ''), false).text === choice.text,
  );
  return { ...choice, isMarked: choice.isMarked || isStrong };
}

/** The lines from `start` that are the choices of the item above them, if any are. */
function choiceLines(lines: readonly Line[], start: number, item: Item): Line[] {
  const first = lines[start];
  if (!first || item.role !== 'text' || (item.answer ?? '').length > 1 || item.isInKey) return [];
  const kind = first.marker?.kind;
  const isCounted = kind === 'letter' || kind === 'number';
  const following = lines.slice(start, start + MOST_CHOICES + 1);
  const end = following.findIndex(
    (line, place) =>
      line.role !== 'text' ||
      line.marker?.kind !== kind ||
      (isCounted ? line.marker?.value !== place + 1 : place > 0 && line.isAfterGap) ||
      (kind !== 'letter' && asks(line)),
  );
  const run = end < 0 ? following : following.slice(0, end);
  if (run.length < 2 || run.length > MOST_CHOICES || shareOf(run, asks) > 0.5) return [];
  if (kind === 'letter')
    return item.marker !== null || asks(item) || /[:_…]|\.{3}/.test(item.text) || isFollowedByKey()
      ? run
      : [];
  return (asks(item) || item.marker?.kind === 'number') &&
    !(kind === 'bullet' && item.marker?.kind === kind) &&
    isFollowedByKey()
    ? run
    : [];

  function isFollowedByKey(): boolean {
    return lines[start + run.length]?.role === 'answer' || hasMarkedChoice(run.map(choiceFrom));
  }
}

/** A question may run to a second line, which is only plain once its choices or its answer come. */
function owner(items: Item[]): Item | undefined {
  for (let joined = 0; joined < 4; joined++) {
    const [above, last] = [items.at(-2), items.at(-1)];
    const isOpen = above?.role === 'text' && above.answer === null && above.choices.length === 0;
    if (
      !isOpen ||
      last?.role !== 'text' ||
      last.marker ||
      last.answer !== null ||
      last.choices.length > 0
    )
      break;
    const isCaption = above.marker !== null && !/[?.]/.test(above.text) && above.text.length < 30;
    if (last.isAfterGap && !isCaption) break;
    if (!above.marker && (asks(above) || !/[.,]$/.test(above.text))) break;
    above.text = isCaption && asks(last) ? last.text : `${above.text} ${last.text}`;
    absorb(above, last);
    items.pop();
  }
  return items.findLast(({ role }, index) => role !== 'note' || index < items.length - 3);
}

/** "A." is an answer where no "B." follows it. */
function isLoneA(lines: readonly Line[], index: number): boolean {
  const [line, ...next] = lines.slice(index, index + 4);
  const nextLetter = next.find(({ marker }) => marker?.kind === 'letter')?.marker?.value;
  return (
    line?.marker?.kind === 'letter' && line.marker.value === 1 && nextLetter !== 2 && !line.isInKey
  );
}

/** Gives each question the choices and the labelled answer that follow it. */
export function itemsOf(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  const numbered = new Map<number, Item>();
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const last = items.findLast(({ role }, place) => role !== 'note' || place < items.length - 3);
    if (!line) break;
    const choices = last?.choices.length === 0 ? choiceLines(lines, index, last) : [];
    const isAnswer = line.role === 'answer' || (last !== undefined && isLoneA(lines, index));
    const named = line.role === 'answer' ? numbered.get(line.marker?.value ?? -1) : undefined;
    const item = choices.length > 0 || isAnswer ? (named ?? owner(items)) : undefined;
    if (item && choices.length > 0) {
      item.choices = choices.map(choiceFrom);
      item.isKeyed = line.marker?.kind === 'number';
      for (const choice of choices) absorb(item, choice);
      index += choices.length - 1;
    } else if (item?.role === 'text' && item.answer === null) {
      item.answer = /^[\s_.…]*$/.test(line.text) ? null : line.text;
      absorb(item, line);
    } else {
      const added = { ...line, choices: [], isKeyed: false, answer: null, isTaken: false };
      items.push(added);
      if (line.role === 'text' && line.marker?.kind === 'number')
        numbered.set(line.marker.value, added);
    }
  }
  return items;
}

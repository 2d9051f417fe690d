import { sum } from '../../../common/lists';
import { hasMarkedChoice } from '../choices';
import { shareOf } from '../wording';
import { absorb, asks, type Item } from './items';

/** How many lists may be waiting for their answers at once. */
const MOST_WAITING = 50;

function isOpen(item: Item): boolean {
  if (item.answer !== null || hasMarkedChoice(item.choices)) return false;
  return (
    item.choices.length > 0 ||
    !/\?\s*[-–—=:([]*\s*[\p{L}\d]/u.test(item.text) ||
    /[?.]$/.test(item.text)
  );
}

/** Items with one kind of marker, as far as their count goes on rising. */
function runsOf(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  const growing = new Map<string, Item[]>();
  let wasInKey = false;
  for (const item of items) {
    const { marker, isInKey } = item;
    if (isInKey !== wasInKey) growing.clear();
    wasInKey = isInKey;
    if (item.role !== 'text' || !(marker || isInKey || asks(item) || item.text.includes('__')))
      continue;
    const kind = marker?.kind ?? '';
    const run = growing.get(kind);
    const value = marker?.value ?? 0;
    const isBroken =
      value > 0 ? value <= (run?.at(-1)?.marker?.value ?? 0) : isInKey && item.isAfterGap;
    if (run && !isBroken) run.push(item);
    else {
      runs.push([item]);
      growing.set(kind, runs.at(-1) ?? []);
    }
  }
  return runs;
}

function meanLength(run: readonly Item[]): number {
  return sum(run.map(({ text }) => text.length)) / run.length;
}

/** Each of a key's answers, with the question that it belongs to. */
function pairsOf(key: readonly Item[], questions: readonly Item[]): [Item, Item, string][] {
  const [first] = key;
  if (!first) return [];
  if ((first.marker?.value ?? 0) > 0 && (questions[0]?.marker?.value ?? 0) > 0) {
    const byValue = new Map(questions.map((item) => [item.marker?.value, item]));
    return key.flatMap((item) => {
      const question = byValue.get(item.marker?.value);
      return question ? [[question, item, item.answer ?? item.text]] : [];
    });
  }
  // With no numbers to go by, one answer too few would shift all the rest.
  const answers = key.length === 1 ? first.text.split(/ ?[,;] ?/) : key.map(({ text }) => text);
  if (answers.length !== questions.length) return [];
  return questions.map((question, place) => [question, key[place] ?? first, answers[place] ?? '']);
}

/** The waiting list that a run answers: one that asks, and is as long, comes before the first. */
function listAnswered(key: readonly Item[], waiting: readonly Item[][]): Item[] | undefined {
  const isHeaded = key[0]?.isInKey === true;
  if (shareOf(key, asks) > 0.3) return undefined;
  const lastOf = (run: readonly Item[]): number => run.at(-1)?.marker?.value ?? 0;
  const isAsking = (run: readonly Item[]): boolean => shareOf(run, asks) >= 0.5;
  const isPlainlyFor = (run: readonly Item[]): boolean =>
    key.length > 1 &&
    lastOf(key) > 0 &&
    lastOf(key) === lastOf(run) &&
    isAsking(run) &&
    meanLength(key) < meanLength(run) * 0.6;
  const merit = (run: readonly Item[]): number =>
    Number(isAsking(run)) +
    Number(lastOf(run) > 0 ? lastOf(run) === lastOf(key) : run.length === key.length);
  return waiting
    .filter(
      (run) =>
        (isHeaded || isPlainlyFor(run)) &&
        run.length <= key.length * 50 &&
        pairsOf(key, run).length > 0,
    )
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Hands out the answers that are listed apart: at the end, or after each round. */
export function applyKeys(items: readonly Item[]): void {
  let waiting: Item[][] = [];
  for (const run of runsOf(items)) {
    const questions = listAnswered(run, waiting);
    if (!questions) {
      if (shareOf(run, isOpen) >= 0.5) waiting = [...waiting.slice(-MOST_WAITING), run];
      continue;
    }
    for (const [question, line, answer] of pairsOf(run, questions)) {
      question.answer ??= answer;
      line.isTaken = true;
      absorb(question, { ...line, source: line.source || answer });
    }
    const reached = run.at(-1)?.marker?.value ?? 0;
    const rest = questions.filter(({ marker }) => reached > 0 && (marker?.value ?? 0) > reached);
    waiting = waiting.flatMap((each) =>
      each !== questions ? [each] : rest.length > 1 ? [rest] : [],
    );
  }
}

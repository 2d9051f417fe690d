import { sum } from '../../../common/lists';
import { MOST_CHOICES, placesIn } from '../choices';
import type { Layout, Row } from '../model';
import { letterAsked, looksLikeQuestion, shareOf } from '../wording';
import { spellsAnswersOut } from './headings';

type Guess = Pick<Layout, 'columns' | 'doubt'> & Partial<Layout>;

interface Profile {
  column: number;
  /** The share of rows in which it reads as a question. */
  asking: number;
  length: number;
  /** It holds row numbers, initials, a category or the odd note. */
  isAside: boolean;
}

/** Whether cells count 1, 2, 3, as row numbers do. */
export function isCounting(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(/^(?:Q ?)?(\d+)[.)]?$/i.exec(cell)?.[1]));
  return (
    shareOf(numbers, (number, index) => number === 1 || number === (numbers[index - 1] ?? 0) + 1) >=
    0.7
  );
}

function profile(sample: readonly Row[], column: number): Profile {
  const cells = sample.map((row) => row.cells[column] ?? '').filter((cell) => cell !== '');
  return {
    column,
    asking: cells.filter(looksLikeQuestion).length / sample.length,
    length: sum(cells.map(({ length }) => length)) / sample.length,
    isAside:
      cells.length < sample.length / 2 ||
      new Set(cells).size <= cells.length / 3 ||
      shareOf(cells, (cell) => /^\p{L}$/u.test(cell)) >= 0.7 ||
      isCounting(cells),
  };
}

/** Choices side by side, with a column before or after them that repeats or names the right one. */
function amongChoices(sample: readonly Row[], question: number, others: number[]): Guess | null {
  if (others.length < 3 || others.length > MOST_CHOICES + 1) return null;
  for (const answer of [others.at(0) ?? 0, others.at(-1) ?? 0]) {
    const choices = others.filter((column) => column !== answer);
    const isFilled = ({ cells }: Row): boolean =>
      choices.slice(0, 2).every((column) => cells[column]);
    if (choices.some((column) => column < question) || shareOf(sample, isFilled) < 0.9) continue;
    const keys = sample.map(({ cells }) => cells[answer] ?? '');
    const namesOne = (key: string): boolean =>
      placesIn(key, true)?.every((place) => place >= 0 && place < choices.length) === true;
    const guess = { columns: { question, answer }, choices };
    if (spellsAnswersOut(sample, answer, choices)) return { ...guess, doubt: null };
    if (shareOf(keys, namesOne) < 0.9 || (answer < question && /\d/.test(keys.join()))) continue;
    const doubt = `Column ${answer + 1} was taken for the number of the right choice.`;
    return { ...guess, isKeyed: true, doubt: keys.some((key) => /\d/.test(key)) ? doubt : null };
  }
  return null;
}

/** Finds the questions and the answers where no headings name them. */
export function guessColumns(sample: readonly Row[], among: readonly number[]): Guess {
  const [question, ...others] = among
    .map((column) => profile(sample, column))
    .filter(({ length }) => length > 0)
    .sort((a, b) => Math.round((b.asking - a.asking) * 3) || b.length - a.length);
  if (!question || others.length === 0) return { columns: { question: 0, answer: 1 }, doubt: null };
  const fitsLetters = ({ column }: Profile): boolean =>
    shareOf(sample, ({ cells }) => {
      const letter = letterAsked(cells[question.column] ?? '');
      return letter !== undefined && cells[column]?.toUpperCase().startsWith(letter) === true;
    }) > 0.5;
  const weighty = others.filter(({ isAside }) => !isAside);
  const candidates = others.filter(({ column, isAside }) => column > question.column || !isAside);
  const chosen = amongChoices(
    sample,
    question.column,
    candidates.map(({ column }) => column).sort((a, b) => a - b),
  );
  if (chosen) return chosen;
  const distance = ({ column }: Profile): number => Math.abs(column - question.column - 0.25);
  const [answer = question, ...rivals] = (
    [weighty.filter(fitsLetters), weighty].find(({ length }) => length > 0) ?? others
  ).sort((a, b) => distance(a) - distance(b));
  const columns = { question: question.column, answer: answer.column };
  if (question.asking - answer.asking < 0.3 && question.length < answer.length * 2) {
    const isTossUp = question.length < answer.length * 1.5 && answer.column < question.column;
    return {
      columns: isTossUp ? { question: answer.column, answer: question.column } : columns,
      doubt: 'No heading names the questions, and either column could hold them.',
    };
  }
  const doubt = 'No heading names the answers, and more than one column could hold them.';
  return { columns, doubt: rivals.length > 0 ? doubt : null };
}

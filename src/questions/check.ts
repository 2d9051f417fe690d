import { chunks } from '../common/lists';
import { capitalised, plain } from '../common/text';
import { initialOf, LONGEST_QUESTION, PAGE_SIZE, PAGES_IN_A_FILE, type Question } from './question';

interface Checked {
  /** There are enough questions for a board. */
  playable: boolean;
  /** It is all that the original's manual asks: 20 pages, a B on each, and every line in form. */
  complete: boolean;
  /** Counted from 1. */
  pagesWithoutB: number[];
}

/** A question leaves room for the space that ends it. */
function isInForm({ text, answer }: Question): boolean {
  return (
    plain(text).length < LONGEST_QUESTION &&
    /^\p{L}/u.test(answer) &&
    answer === capitalised(answer)
  );
}

export function checkQuestions(questions: readonly Question[]): Checked {
  const pagesWithoutB = chunks(questions, PAGE_SIZE).flatMap((page, index) =>
    page.some((question) => initialOf(question) === 'B') ? [] : [index + 1],
  );
  const isFull = questions.length === PAGE_SIZE * PAGES_IN_A_FILE;
  return {
    playable: questions.length >= PAGE_SIZE,
    complete: isFull && pagesWithoutB.length === 0 && questions.every(isInForm),
    pagesWithoutB,
  };
}

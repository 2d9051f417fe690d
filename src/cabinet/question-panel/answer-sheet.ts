import { chunks } from '../../common/lists';
import {
  initialOf,
  PAGE_SIZE,
  PAGES_IN_A_FILE,
  type Question,
  type QuestionFile,
} from '../../questions/question';
import { actionButton, div, element } from '../tools/dom';
import { Pager } from './pager';
import { amount, viewHeading, type PanelPage } from './parts';

function line(question: Question): HTMLElement {
  const { text, answer, alternatives } = question;
  return element(
    'tr',
    {},
    element('th', { scope: 'row' }, initialOf(question)),
    element('td', {}, text),
    element('td', {}, element('strong', {}, answer), ...alternatives.map((form) => `, or ${form}`)),
  );
}

function table(caption: string, page: readonly Question[]): HTMLElement {
  const headings = ['Cell', 'Question', 'Answer'].map((name) =>
    element('th', { scope: 'col' }, name),
  );
  return element(
    'table',
    {},
    element('caption', {}, caption),
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...page.map(line)),
  );
}

/** More than this would bury the page that borrows them. */
const MOST_REPEATED = 3 * PAGE_SIZE;

/** A short last page is filled from the earlier ones, differently in every game. */
function borrowable(
  questions: readonly Question[],
  page: readonly Question[],
  index: number,
): HTMLElement[] {
  const earlier = questions.slice(0, index * PAGE_SIZE);
  if (page.length === PAGE_SIZE || earlier.length === 0) return [];
  const borrows = `Page ${index + 1} also borrows ${amount(PAGE_SIZE - page.length, 'question')}, which differ from game to game`;
  const elsewhere = `from pages 1 to ${index}. The quizmaster’s window shows each answer as it comes.`;
  if (earlier.length > MOST_REPEATED) return [element('p', {}, `${borrows}, ${elsewhere}`)];
  const byCell = earlier.toSorted((one, other) => initialOf(one).localeCompare(initialOf(other)));
  return [table(`${borrows}, from these`, byCell)];
}

/** Browsers print only the first page of a dialog, so a copy outside it is printed in its place. */
export function printSheetsFrom(dialog: HTMLDialogElement): void {
  let copy: HTMLElement | undefined;
  addEventListener('beforeprint', () => {
    const sheet = dialog.querySelector('.answer-sheet');
    copy?.remove();
    if (!dialog.open || !sheet) return;
    copy = div('printed', sheet.cloneNode(true));
    document.body.append(copy);
  });
  addEventListener('afterprint', () => copy?.remove());
}

export function answerSheet({ name, title = '', questions }: QuestionFile): PanelPage {
  const pages = chunks(questions, PAGE_SIZE);
  const heading = viewHeading(`Answer sheet for ${title || name}`);
  const list = element('ul', { class: 'answer-sheet', 'aria-label': 'Answers' });
  const item = (page: readonly Question[], index: number): HTMLElement =>
    element(
      'li',
      {},
      table(`${title || name}, page ${index + 1}`, page),
      ...borrowable(questions, page, index),
    );
  const turnTo = (batch: number): void => {
    const first = batch * PAGES_IN_A_FILE;
    const shown = pages.slice(first, first + PAGES_IN_A_FILE);
    list.replaceChildren(...shown.map((page, index) => item(page, first + index)));
    pager.show(batch, pages.length);
  };
  const pager = new Pager('answers', PAGES_IN_A_FILE, turnTo);
  const note =
    pages.length > PAGES_IN_A_FILE
      ? `The pages on show are printed, up to ${PAGES_IN_A_FILE} at a time.`
      : amount(pages.length, 'page');
  turnTo(0);
  const scroll = element(
    'div',
    { class: 'scroll', tabindex: '0', role: 'region', 'aria-label': 'Answer sheet' },
    element('div', {}, heading, element('small', {}, note)),
    element('div', {}, pager.element, list),
  );
  const printButton = actionButton(() => print(), { class: 'primary' }, 'Print');
  return { heading, isSecret: true, element: div('view', scroll, div('bar', printButton)) };
}

import { capitalised, plain } from '../../common/text';
import type { Mends, Skipped } from '../../questions/import/model';
import { LONGEST_ANSWER, LONGEST_QUESTION } from '../../questions/question';
import { element, form, setText } from '../tools/dom';
import { PagedList } from './paged-list';
import { amount, field, figure } from './parts';

const ROWS_AT_A_TIME = 5;

type Mend = Mends[number];

export function swapped(mends: Mends): Mends {
  return Object.fromEntries(
    Object.entries(mends).map(([row, { question, answer }]) => [
      row,
      { question: answer, answer: question },
    ]),
  );
}

function countedField(
  label: string,
  control: HTMLInputElement | HTMLTextAreaElement,
  value: string,
  limit: number,
): HTMLElement {
  const count = element('small', { class: 'count' });
  const recount = (): void => {
    const { length } = plain(control.value).trim();
    setText(count, `${figure(length)} of ${limit}`);
    count.classList.toggle('over', length > limit);
  };
  control.value = value;
  control.addEventListener('input', recount);
  recount();
  return field(label, control, count);
}

/** The rows that were left out, each with its reason and a form to mend it. */
export class LeftOut {
  /** What has been typed outlasts turning the page and mending other rows. */
  typed: Mends = {};
  private readonly count = element('strong');
  private readonly rows = new PagedList<Skipped>('Rows left out', ROWS_AT_A_TIME, (skipped) =>
    this.rowFor(skipped),
  );
  readonly element = element(
    'details',
    { class: 'box left-out' },
    element('summary', {}, this.count, ' ', element('span', {}, 'See why')),
    this.rows.element,
  );

  constructor(private readonly mend: (row: number, mend: Mend) => void) {}

  hasEdits(): boolean {
    return Object.keys(this.typed).length > 0;
  }

  swap(): void {
    this.typed = swapped(this.typed);
  }

  show(skipped: readonly Skipped[]): void {
    this.element.hidden = skipped.length === 0;
    setText(this.count, `${amount(skipped.length, 'row')} left out.`);
    this.rows.show(skipped);
  }

  /** Focuses that row, or the nearest that is still left out. Returns whether there was one. */
  focusFrom(row: number): boolean {
    const fields = [...this.rows.list.querySelectorAll('textarea')];
    const nearest = fields.find(({ dataset }) => Number(dataset.row) >= row) ?? fields.at(-1);
    const answer = nearest?.form?.querySelector('input');
    (nearest?.value && answer?.value === '' ? answer : nearest)?.focus();
    return nearest !== undefined;
  }

  private rowFor(skipped: Skipped): HTMLElement {
    const { row, reason } = skipped;
    const start = this.typed[row] ?? skipped;
    const question = element('textarea', { rows: '2', 'data-row': String(row) });
    const answer = element('input', { type: 'text', autocomplete: 'off' });
    const present = (): Mend => ({ question: question.value, answer: answer.value });
    const id = `left-out-${row}`;
    const mending = form(
      'mend',
      () => this.mend(row, present()),
      element('p', { id }, element('strong', {}, `Row ${row}`), ' ', capitalised(reason)),
      countedField('Question', question, start.question, LONGEST_QUESTION),
      countedField('Answer', answer, start.answer, LONGEST_ANSWER),
      element('button', { 'aria-label': `Mend row ${row}` }, 'Mend'),
    );
    mending.setAttribute('aria-labelledby', id);
    mending.addEventListener('input', () => (this.typed = { ...this.typed, [row]: present() }));
    return element('li', {}, mending);
  }
}

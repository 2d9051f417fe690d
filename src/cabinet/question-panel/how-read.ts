import { CODE_PAGES } from '../../questions/import/code-pages';
import type { Columns } from '../../questions/import/model';
import { actionButton, checkbox, div, element } from '../tools/dom';
import { amount, field } from './parts';
import type { Summary } from './summary';

interface Choosing {
  columns(columns: Columns): void;
  sheets(places: number[]): void;
  encoding(id: string): void;
}

/** What is doubtful about a reading, and the choices that settle it: sheets, columns and encoding. */
export class HowRead {
  private readonly doubts = div('doubts');
  private readonly sheets = element('div', {
    class: 'row sheets',
    role: 'group',
    'aria-label': 'Sheets',
  });
  private readonly question = element('select');
  private readonly answer = element('select');
  private readonly encoding = element(
    'select',
    {},
    ...CODE_PAGES.map(({ id, name }) => new Option(name, id)),
  );
  private readonly encodingField = field('Accents are stored as', this.encoding);
  readonly element = element('div', {
    class: 'how-read',
    role: 'group',
    'aria-label': 'How it was read',
  });
  private inUse: Columns = { question: 0, answer: 1 };

  constructor(private readonly choose: Choosing) {
    const { question, answer } = this;
    const swap = (): void =>
      choose.columns({ question: this.inUse.answer, answer: this.inUse.question });
    const columns = div(
      'columns',
      field('Questions are in', question),
      actionButton(swap, { 'aria-label': 'Swap questions and answers' }, 'Swap'),
      field('Answers are in', answer),
    );
    columns.addEventListener('change', () => {
      if (question.value === answer.value) swap();
      else choose.columns({ question: Number(question.value), answer: Number(answer.value) });
    });
    this.encoding.addEventListener('change', () => choose.encoding(this.encoding.value));
    this.element.append(this.doubts, this.sheets, columns, this.encodingField);
  }

  show({ columns, columnNames, doubts, encoding, sheets }: Summary): void {
    this.inUse = columns;
    this.doubts.hidden = doubts.length === 0;
    this.doubts.replaceChildren(...doubts.map((doubt) => element('p', {}, doubt)));
    this.element.classList.toggle('box', doubts.length > 0);
    this.encodingField.hidden = !encoding;
    this.encoding.value = encoding?.id ?? '';
    for (const role of ['question', 'answer'] as const) {
      const select = this[role];
      if (select.textContent !== columnNames.join(''))
        select.replaceChildren(
          ...columnNames.map((name, index) => new Option(name, String(index))),
        );
      select.value = String(columns[role]);
    }
    if (!this.sheets.hasChildNodes()) this.listSheets(sheets);
  }

  /** A document's own text has no name, and is always read. */
  private listSheets(sheets: Summary['sheets']): void {
    const changed = (): void =>
      this.choose.sheets(ticks.flatMap(({ input }, place) => (input.checked ? [place] : [])));
    const ticks = sheets.map(({ name, rows, isChosen }) =>
      checkbox(`${name} (${amount(rows, 'row')})`, changed, isChosen),
    );
    const named = ticks.filter((_, place) => sheets[place]?.name !== '');
    this.sheets.hidden = named.length < 2 && sheets.every(({ isChosen }) => isChosen);
    this.sheets.append(...named.map(({ row }) => row));
  }
}

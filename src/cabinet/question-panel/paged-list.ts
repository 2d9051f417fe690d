import { clamp } from '../../common/lists';
import { actionButton, element, setAttributes, setText } from '../tools/dom';
import { figure } from './parts';

/** Shows a few items at a time, so that a list of any length costs the same. */
export class PagedList<Item> {
  readonly element: HTMLElement;
  readonly list: HTMLElement;
  private readonly pager: HTMLElement;
  private readonly place = element('span', { role: 'status' });
  private readonly number = element('input', { type: 'number', min: '1' });
  private readonly previous = this.turner('Previous', -1);
  private readonly next = this.turner('Next', 1);
  private items: readonly Item[] = [];
  private page = 0;

  constructor(
    name: string,
    private readonly size: number,
    private readonly render: (item: Item, index: number) => HTMLElement,
  ) {
    this.list = element('ul', { 'aria-label': name });
    this.pager = element(
      'div',
      { class: 'pager', role: 'group', 'aria-label': `Pages of ${name.toLowerCase()}` },
      this.place,
      this.previous,
      this.number,
      this.next,
    );
    this.element = element('div', {}, this.pager, this.list);
    this.number.addEventListener('change', () =>
      this.turnTo(Math.round(this.number.valueAsNumber || 1) - 1),
    );
  }

  show(items: readonly Item[]): void {
    this.items = items;
    this.turnTo(this.page);
  }

  private turner(label: string, step: number): HTMLElement {
    return actionButton(() => this.turnTo(this.page + step), { 'data-repeats': true }, label);
  }

  private turnTo(page: number): void {
    const pages = Math.max(1, Math.ceil(this.items.length / this.size));
    this.page = clamp(page, 0, pages - 1);
    const first = this.page * this.size;
    const shown = this.items.slice(first, first + this.size);
    this.list.replaceChildren(...shown.map((item, index) => this.render(item, first + index)));
    this.pager.hidden = pages === 1;
    this.number.value = String(this.page + 1);
    setAttributes(this.number, { max: String(pages), 'aria-label': `Page, of ${figure(pages)}` });
    // A button that was really disabled would lose the focus.
    setAttributes(this.previous, { 'aria-disabled': String(this.page === 0) });
    setAttributes(this.next, { 'aria-disabled': String(this.page === pages - 1) });
    setText(
      this.place,
      `${figure(first + 1)}–${figure(first + shown.length)} of ${figure(this.items.length)}`,
    );
  }
}

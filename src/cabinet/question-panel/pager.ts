import { clamp } from '../../common/lists';
import { actionButton, element, setAttributes, setText } from '../tools/dom';
import { figure } from './parts';

/** Turns the pages of a list, so that one of any length costs the same. */
export class Pager {
  readonly element: HTMLElement;
  private readonly place = element('span', { role: 'status' });
  private readonly number = element('input', { type: 'number', min: '1' });
  private readonly previous = this.turner('Previous', -1);
  private readonly next = this.turner('Next', 1);
  private page = 0;
  private pages = 1;

  constructor(
    name: string,
    private readonly size: number,
    private readonly turn: (page: number) => void,
  ) {
    const attributes = { class: 'pager', role: 'group', 'aria-label': `Pages of ${name}` };
    this.element = element('div', attributes, this.place, this.previous, this.number, this.next);
    this.number.addEventListener('change', () =>
      this.turnTo(Math.round(this.number.valueAsNumber || 1) - 1),
    );
  }

  show(page: number, total: number): void {
    const pages = Math.max(1, Math.ceil(total / this.size));
    const first = page * this.size;
    [this.page, this.pages] = [page, pages];
    this.element.hidden = pages === 1;
    this.number.value = String(page + 1);
    setAttributes(this.number, { max: String(pages), 'aria-label': `Page, of ${figure(pages)}` });
    // A button that was really disabled would lose the focus.
    setAttributes(this.previous, { 'aria-disabled': String(page === 0) });
    setAttributes(this.next, { 'aria-disabled': String(page === pages - 1) });
    const last = Math.min(total, first + this.size);
    setText(this.place, `${figure(first + 1)}–${figure(last)} of ${figure(total)}`);
  }

  private turner(label: string, step: number): HTMLElement {
    return actionButton(() => this.turnTo(this.page + step), { 'data-repeats': true }, label);
  }

  private turnTo(page: number): void {
    this.turn(clamp(page, 0, this.pages - 1));
  }
}

import { element } from '../../dom';
import { Modal } from '../../page/modal';
import './office.css';

/** Shows one of the operator's pages at a time, and keeps nothing of it once closed. */
export class Sheet {
  private readonly body = element('div', { class: 'office-body' });
  private readonly modal: Modal;

  constructor(toggled: () => void) {
    this.modal = new Modal('office', [this.body], () => {
      if (!this.isOpen) this.body.replaceChildren();
      toggled();
    });
  }

  get isOpen(): boolean {
    return this.modal.isOpen;
  }

  /** Whether a page is still on show, after something that took time. */
  shows(part: HTMLElement): boolean {
    return this.isOpen && this.body.contains(part);
  }

  show(title: string, ...parts: HTMLElement[]): void {
    const { modal, body } = this;
    modal.title.textContent = title;
    body.replaceChildren(...parts);
    modal.open();
    body.scrollTop = 0;
    (body.querySelector<HTMLElement>('[autofocus]') ?? modal.title).focus();
  }

  close(): void {
    this.modal.close();
  }
}

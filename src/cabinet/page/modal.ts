import { actionButton, element } from '../dom';
import { icon } from './icons';
import './modal.css';

export function iconButton(name: 'Back' | 'Close', action: () => void): HTMLButtonElement {
  const sign = icon(name === 'Back' ? 'back' : 'close');
  return actionButton(action, { class: 'plain', 'aria-label': name, title: name }, sign);
}

/** A panel over the whole page. No key reaches the game while it is open. */
export class Modal {
  readonly title: HTMLElement;
  readonly dialog: HTMLDialogElement;

  /** `toggled` is called as it opens, and after it has closed. */
  constructor(
    kind: string,
    parts: readonly HTMLElement[],
    private readonly toggled: () => void,
  ) {
    this.title = element('h2', { id: `${kind}-title`, tabindex: '-1' });
    const close = iconButton('Close', () => this.close());
    this.dialog = element(
      'dialog',
      { class: `modal ${kind}`, 'aria-labelledby': this.title.id },
      element('header', {}, this.title, close),
      ...parts,
    );
    this.dialog.addEventListener('close', toggled);
    document.body.append(this.dialog);
    // Caught on the way down, since the focus may be on the body and not in the dialog.
    addEventListener(
      'keydown',
      (event) => {
        if (this.isOpen) event.stopImmediatePropagation();
      },
      { capture: true },
    );
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  open(): void {
    if (this.isOpen) return;
    this.dialog.showModal();
    this.toggled();
  }

  close(): void {
    this.dialog.close();
  }
}

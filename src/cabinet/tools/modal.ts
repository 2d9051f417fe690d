import type { Panel, Port } from '../../runtime/snapshot';
import { actionButton, element } from './dom';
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

  constructor(kind: string, parts: readonly HTMLElement[], closed: () => void) {
    this.title = element('h2', { id: `${kind}-title`, tabindex: '-1' });
    const close = iconButton('Close', () => this.close());
    this.dialog = element(
      'dialog',
      { class: `modal ${kind}`, 'aria-labelledby': this.title.id },
      element('header', {}, this.title, close),
      ...parts,
    );
    // The event comes late, when it may have been opened again.
    this.dialog.addEventListener('close', () => this.isOpen || closed());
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
    if (!this.isOpen) this.dialog.showModal();
  }

  close(): void {
    this.dialog.close();
  }
}

/** A modal has closed, by its own button or at the runtime's word. The game then has the focus. */
export function leavePanel(port: Port, isOwn: (panel: Panel) => boolean): void {
  const { panel } = port.snapshot();
  if (!panel) port.dispatch({ type: 'focusGame' });
  else if (isOwn(panel)) port.dispatch({ type: 'panel', panel: null });
}

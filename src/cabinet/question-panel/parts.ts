import { actionButton, div, element } from '../tools/dom';

export const ROWS_AT_A_TIME = 20;

export function figure(count: number): string {
  return count.toLocaleString('en-GB');
}

export function amount(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export interface PanelPage {
  element: HTMLElement;
  /** Takes the focus when the view is shown. */
  heading: HTMLElement;
  /** It shows answers, so the panel must not open on it again, perhaps on a projector. */
  isSecret?: boolean;
  /** Whether leaving it would lose something that the user has typed. */
  hasEdits?(): boolean;
}

export function viewHeading(text = ''): HTMLElement {
  return element('h3', { tabindex: '-1' }, text);
}

export function field(label: string, control: HTMLElement, ...notes: HTMLElement[]): HTMLElement {
  return div('field', element('label', {}, element('span', {}, label), control), ...notes);
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function ask(question: string, detail: string, verb: string): Promise<boolean> {
  const dialog: HTMLDialogElement = element(
    'dialog',
    {
      class: 'modal questions ask',
      role: 'alertdialog',
      'aria-labelledby': 'ask-question',
      'aria-describedby': 'ask-detail',
    },
    element('h3', { id: 'ask-question' }, question),
    element('p', { id: 'ask-detail' }, detail),
    div(
      'row',
      actionButton(() => dialog.close(), { autofocus: true }, 'Cancel'),
      actionButton(() => dialog.close('yes'), { class: 'danger' }, verb),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}

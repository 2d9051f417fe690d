import { actionButton, element } from '../tools/dom';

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
    element(
      'div',
      { class: 'row' },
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

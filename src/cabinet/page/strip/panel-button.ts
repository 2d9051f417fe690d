import { element } from '../../dom';
import type { Widget } from '../controls';

export interface Panel extends Widget {
  element: HTMLDialogElement;
}

/**
 * The button that opens and closes one of the strip's panels, which does the work of a popover:
 * Safari 16 has none.
 */
export function panelButton(
  name: string,
  panel: HTMLDialogElement,
  focusGame: () => void,
  ...icons: Node[]
): HTMLButtonElement {
  const button = element(
    'button',
    { type: 'button', 'aria-label': name, title: name, 'aria-expanded': 'false' },
    ...icons,
  );
  /** Whoever came by Tab keeps their place in the strip. */
  let isByKeyboard = false;
  const isOwn = (target: unknown): boolean =>
    target instanceof Node && (panel.contains(target) || button.contains(target));
  // Not `show` and `close`, which move the focus in ways of their own.
  const setOpen = (isOpen: boolean): void => {
    panel.open = isOpen;
    button.ariaExpanded = String(isOpen);
  };
  const close = (): void => {
    setOpen(false);
    if (isByKeyboard) button.focus();
    else focusGame();
  };
  panel.ariaLabel = name;
  panel.addEventListener('cancel', close);
  button.addEventListener('click', ({ detail }) => {
    isByKeyboard = detail === 0;
    if (panel.open) close();
    else {
      setOpen(true);
      panel.querySelector('input')?.focus();
    }
  });
  document.addEventListener('pointerdown', ({ target }) => {
    isByKeyboard = false;
    if (panel.open && !isOwn(target)) close();
  });
  panel.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget && !isOwn(relatedTarget)) setOpen(false);
  });
  document.addEventListener(
    'keydown',
    (event) => {
      if (!panel.open || event.key !== 'Escape') return;
      event.preventDefault();
      close();
    },
    { capture: true },
  );
  return button;
}

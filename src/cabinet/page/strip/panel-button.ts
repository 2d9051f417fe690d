import { checkbox, element } from '../../tools/dom';
import { canVibrate } from '../../tools/hardware';
import type { Widget } from '../../tools/watch';
import type { Port } from '../../../runtime/snapshot';
import { speaksOn, type Settings } from '../../../runtime/storage/settings';

function change(port: Port, changes: Partial<Settings>): void {
  port.dispatch({ type: 'settings', changes });
}

export function picturePanel(port: Port): Dropdown {
  const clean = checkbox('Clean pixels', ({ checked }) => change(port, { cleanPixels: checked }));
  const bare = checkbox('Screen only', ({ checked }) => change(port, { screenOnly: checked }));
  return {
    element: element('dialog', { class: 'panel' }, clean.row, bare.row),
    update({ settings }) {
      clean.input.checked = settings.cleanPixels;
      bare.input.checked = settings.screenOnly;
    },
  };
}

export function soundPanel(port: Port): Dropdown {
  const mute = checkbox('Mute', ({ checked }) => change(port, { muted: checked }));
  const speech = checkbox('Speech on this machine', ({ checked }) => {
    const { machine, settings } = port.snapshot();
    change(port, { speech: { ...settings.speech, [machine.id]: checked } });
  });
  const volume = element('input', { type: 'range', min: '0', max: '100', step: '5' });
  volume.addEventListener('input', () => change(port, { volume: volume.valueAsNumber / 100 }));
  const volumeRow = element('label', {}, 'Volume', volume);
  const vibration = checkbox('Vibration', ({ checked }) => change(port, { vibration: checked }));
  const offerVibration = (): void => {
    vibration.row.hidden = !canVibrate(port.snapshot().facts);
  };
  for (const type of ['gamepadconnected', 'gamepaddisconnected'])
    addEventListener(type, offerVibration);
  return {
    element: element('dialog', { class: 'panel' }, mute.row, volumeRow, speech.row, vibration.row),
    update({ machine, settings }) {
      offerVibration();
      vibration.input.checked = settings.vibration;
      mute.input.checked = settings.muted;
      speech.input.checked = speaksOn(machine, settings);
      volume.valueAsNumber = Math.round(settings.volume * 100);
    },
  };
}

interface Dropdown extends Widget {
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
      panel.querySelector<HTMLElement>('input, button')?.focus();
    }
  });
  document.addEventListener('pointerdown', ({ target }) => {
    isByKeyboard = false;
    if (panel.open && !isOwn(target)) close();
  });
  panel.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget && !isOwn(relatedTarget)) setOpen(false);
  });
  const closeOnEscape = (event: KeyboardEvent): void => {
    // A panel within this one may have used the key.
    if (!panel.open || event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    close();
  };
  document.addEventListener('keydown', closeOnEscape, { capture: true });
  return button;
}

import { actionButton, element } from '../tools/dom';
import { RECOVERY_DIGITS } from './pin';

export interface Keypad {
  element: HTMLElement;
  say(...message: (string | Node)[]): void;
}

/** A field for digits, with keys of its own, since a kiosk may have no keyboard of any kind. */
export function keypad(label: string, submit: (digits: string) => void | Promise<void>): Keypad {
  // Not a password field, which the browser would offer to remember for every visitor.
  const field = element('input', {
    class: 'secret',
    inputmode: 'none',
    autocomplete: 'off',
    spellcheck: 'false',
    autofocus: true,
  });
  const message = element('p', { class: 'message', role: 'status' });
  const set = (text: string): void => {
    field.value = text.replace(/\D/g, '').slice(0, RECOVERY_DIGITS);
  };
  const digitKey = (digit: string): HTMLElement =>
    actionButton(() => set(field.value + digit), { 'data-repeats': true }, digit);
  const keys = element(
    'div',
    { class: 'keys' },
    ...Array.from('123456789', digitKey),
    actionButton(() => set(field.value.slice(0, -1)), { 'data-repeats': true }, 'Delete'),
    digitKey('0'),
    element('button', { type: 'submit', class: 'primary' }, 'OK'),
  );
  const form = element(
    'form',
    { class: 'keypad' },
    element('label', {}, label, field),
    message,
    keys,
  );
  let isBusy = false;
  keys.addEventListener('mousedown', (event) => event.preventDefault());
  field.addEventListener('input', () => set(field.value));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const digits = field.value;
    if (isBusy || digits === '') return;
    isBusy = true;
    set('');
    void Promise.resolve(submit(digits)).finally(() => (isBusy = false));
  });
  return { element: form, say: (...parts) => message.replaceChildren(...parts) };
}

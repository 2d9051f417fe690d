import { actionButton, div, element, form } from '../tools/dom';
import { RECOVERY_DIGITS } from './pin';

interface Keypad {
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
  const message = statusLine();
  const set = (text: string): void => {
    field.value = text.replace(/\D/g, '').slice(0, RECOVERY_DIGITS);
  };
  const digitKey = (digit: string): HTMLElement =>
    actionButton(() => set(field.value + digit), { 'data-repeats': true }, digit);
  const keys = div(
    'keys',
    ...Array.from('123456789', digitKey),
    actionButton(() => set(field.value.slice(0, -1)), { 'data-repeats': true }, 'Delete'),
    digitKey('0'),
    element('button', { type: 'submit', class: 'primary' }, 'OK'),
  );
  let isBusy = false;
  const send = (): void => {
    const digits = field.value;
    if (isBusy || digits === '') return;
    isBusy = true;
    set('');
    void Promise.resolve(submit(digits)).finally(() => (isBusy = false));
  };
  keys.addEventListener('mousedown', (event) => event.preventDefault());
  field.addEventListener('input', () => set(field.value));
  return {
    element: form('keypad', send, element('label', {}, label, field), message, keys),
    say: (...parts) => message.replaceChildren(...parts),
  };
}

export function section(title: string, ...children: HTMLElement[]): HTMLElement {
  return element('section', {}, element('h3', {}, title), ...children);
}

export function note(text: string): HTMLElement {
  return element('p', { class: 'note' }, text);
}

export function statusLine(): HTMLElement {
  return element('p', { class: 'message', role: 'status' });
}

export function row(...buttons: HTMLElement[]): HTMLElement {
  return div('row', ...buttons);
}

export function button(label: string, action: () => void, kind?: 'primary'): HTMLButtonElement {
  return actionButton(action, { class: kind }, label);
}

/** A button for something that cannot be undone: it acts on its second press. */
export function warily(label: string, name: string, action: () => void): HTMLElement {
  let isArmed = false;
  const arm = (armed: boolean): void => {
    isArmed = armed;
    control.textContent = armed ? 'Sure?' : label;
    control.ariaLabel = armed ? `Sure? ${name}` : name;
    control.classList.toggle('primary', armed);
  };
  const control = actionButton(() => (isArmed ? action() : arm(true)), {});
  control.addEventListener('blur', () => arm(false));
  arm(false);
  return control;
}

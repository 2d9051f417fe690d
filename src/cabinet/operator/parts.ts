import { actionButton, div, element } from '../tools/dom';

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

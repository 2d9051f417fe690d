import { element } from '../tools/dom';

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
  return element(
    'div',
    { class: 'field' },
    element('label', {}, element('span', {}, label), control),
    ...notes,
  );
}

export function form(className: string, submit: () => void, ...children: Node[]): HTMLFormElement {
  const created = element('form', { class: className }, ...children);
  created.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return created;
}

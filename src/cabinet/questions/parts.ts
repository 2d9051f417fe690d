import { element } from '../dom';

export interface View {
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

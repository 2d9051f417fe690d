/** An iPhone has no fullscreen for pages. */
export function canGoFullscreen(): boolean {
  return document.fullscreenEnabled;
}

export function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}

/** A browser may refuse, and then the page simply goes on filling its window. */
export function setFullscreen(wanted: boolean): void {
  if (!canGoFullscreen() || wanted === isFullscreen()) return;
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => undefined);
}
type Child = Node | string;
type Attributes = Readonly<Record<string, string | boolean | undefined>>;

/** Sets what differs, and removes what is false or undefined. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : value;
    if (text === undefined || text === false) target.removeAttribute(name);
    else if (target.getAttribute(name) !== text) target.setAttribute(name, text);
  }
}

/** Children given as strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

export function div(className: string, ...children: Child[]): HTMLElement {
  return element('div', { class: className }, ...children);
}

export function form(className: string, submit: () => void, ...children: Node[]): HTMLFormElement {
  const created = element('form', { class: className }, ...children);
  created.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return created;
}

export function actionButton(
  action: () => void,
  attributes: Attributes,
  ...children: Child[]
): HTMLButtonElement {
  const button = element('button', { type: 'button', ...attributes }, ...children);
  button.addEventListener('click', action);
  return button;
}

export function setText(target: Node, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Moves only what is out of place, since a moved element loses the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

export function checkbox(
  label: string,
  change: (input: HTMLInputElement) => void,
  checked = false,
): { row: HTMLElement; input: HTMLInputElement } {
  const input = element('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => change(input));
  return { row: element('label', { class: 'tick' }, input, label), input };
}

export function afterNextFrame(action: () => void): void {
  requestAnimationFrame(() => setTimeout(action));
}

export function svg(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: Child[]
): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

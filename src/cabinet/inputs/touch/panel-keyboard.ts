import { element, setChildren } from '../../tools/dom';
import { Elements } from './elements';
import { Keyboard } from './keyboard';
import { fitsWideKeyboard } from './need';

type Field = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ['text', 'password', 'search', 'textarea'];

export function isPanelField(target: EventTarget | null): target is Field {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField || target.readOnly || target.inputMode === 'none') return false;
  return TEXT_TYPES.includes(target.type) && target.closest('dialog') !== null;
}

/** The on-screen keyboard for the page's own dialogs, which leave everything outside them inert. */
export class PanelKeyboard {
  private readonly element = element('div', { class: 'touch touch-panel', 'aria-hidden': 'true' });
  private readonly elements = new Elements();
  private readonly keyboard = new Keyboard(
    (key) => this.type(key),
    () => this.draw(),
  );
  private field: Field | undefined;

  constructor(isWanted: (field: Field) => boolean) {
    // A field that has kept the focus is touched to bring the keyboard back.
    for (const type of ['focusin', 'click'])
      document.addEventListener(type, ({ target }) => {
        if (isPanelField(target) && isWanted(target)) this.open(target);
        else if (!this.field?.isConnected) this.element.remove();
      });
    document.addEventListener('close', () => this.element.remove(), { capture: true });
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('click', ({ target }) => this.elements.press(target));
  }

  private open(field: Field): void {
    this.field = field;
    this.keyboard.reset(field.inputMode === 'numeric' ? 'signs' : 'letters');
    field.closest('dialog')?.append(this.element);
    this.draw();
    field.scrollIntoView({ block: 'nearest' });
  }

  private draw(): void {
    this.elements.begin();
    const isWide = fitsWideKeyboard(this.element.clientWidth);
    setChildren(this.element, [this.keyboard.draw(this.elements, isWide, false)]);
  }

  private type(key: string): void {
    const { field } = this;
    if (!field?.isConnected || key === 'Enter') {
      this.element.remove();
      if (field?.isConnected) field.form?.requestSubmit();
      return;
    }
    const value = key === 'Backspace' ? field.value.slice(0, -1) : field.value + key;
    field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    this.draw();
  }
}

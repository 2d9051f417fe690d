import { setChildren } from '../../tools/dom';
import { Elements, touchArea } from './elements';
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
export function addPanelKeyboard(isWanted: (field: Field) => boolean): void {
  const area = touchArea('touch-panel');
  const elements = new Elements();
  const keyboard = new Keyboard(type, draw);
  let field: Field | undefined;

  function open(target: Field): void {
    field = target;
    keyboard.reset(field.inputMode === 'numeric' ? 'signs' : 'letters');
    field.closest('dialog')?.append(area);
    draw();
    field.scrollIntoView({ block: 'nearest' });
  }

  function draw(): void {
    elements.begin();
    const isWide = fitsWideKeyboard(area.clientWidth);
    setChildren(area, [keyboard.draw(elements, isWide, false)]);
  }

  function type(key: string): void {
    if (!field?.isConnected || key === 'Enter') {
      area.remove();
      if (field?.isConnected) field.form?.requestSubmit();
      return;
    }
    const value = key === 'Backspace' ? field.value.slice(0, -1) : field.value + key;
    field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    draw();
  }

  // A field that has kept the focus is touched to bring the keyboard back.
  for (const name of ['focusin', 'click'])
    document.addEventListener(name, ({ target }) => {
      if (isPanelField(target) && isWanted(target)) open(target);
      else if (!field?.isConnected) area.remove();
    });
  document.addEventListener('close', () => area.remove(), { capture: true });
  area.addEventListener('mousedown', (event) => event.preventDefault());
  area.addEventListener('click', ({ target }) => elements.press(target));
}

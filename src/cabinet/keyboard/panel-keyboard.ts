import { ARROW_LEGENDS, type KeyboardLook } from '../../machines/body';
import { isPanelField, type PanelField } from '../tools/keys';
import { Keys } from './keys';

const PLAIN: KeyboardLook = {
  shape: 'flat',
  colours: {
    well: 'var(--night)',
    cap: 'var(--line)',
    modifier: '#382d23',
    legend: 'var(--paper)',
    light: 'var(--lamp)',
  },
  hasCapitals: false,
  legends: ARROW_LEGENDS,
};

/** The on-screen keyboard for the page's own dialogs, which leave everything outside them inert. */
export function addPanelKeyboard(isWanted: (field: PanelField) => boolean): void {
  const keys = new Keys(PLAIN, type);
  const area = keys.element;
  let field: PanelField | undefined;

  function open(target: PanelField): void {
    field = target;
    keys.reset(field.inputMode === 'numeric' ? 'signs' : 'letters');
    field.closest('dialog')?.append(area);
    field.scrollIntoView({ block: 'nearest' });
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
  }

  // A field that has kept the focus is touched to bring the keyboard back.
  for (const name of ['focusin', 'click'])
    document.addEventListener(name, ({ target }) => {
      if (isPanelField(target) && isWanted(target)) open(target);
      else if (!field?.isConnected) area.remove();
    });
  document.addEventListener('close', () => area.remove(), { capture: true });
}

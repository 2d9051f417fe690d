import { clamp } from '../../../common/lists';
import { PROGRAM_LIST } from '../../../runtime/catalogue';
import type { Port } from '../../../runtime/snapshot';
import { element, setChildren } from '../../tools/dom';
import type { Widget } from '../../tools/watch';

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  PageUp: -Infinity,
  End: Infinity,
  PageDown: Infinity,
};

/** Does what a key would do to a closed list, but with no `change`. Returns whether it is such a key. */
function browse(list: HTMLSelectElement, key: string): boolean {
  const options = [...list.options].filter(({ disabled }) => !disabled);
  const step = STEPS[key];
  if (step === undefined && !/^\S$/.test(key)) return false;
  const from = options.findIndex(({ selected }) => selected);
  const next =
    step === undefined
      ? options.find(({ text }) => text.startsWith(key.toUpperCase()))
      : options[clamp(from + step, 0, options.length - 1)];
  if (next) next.selected = true;
  return true;
}

/** Keys look through the list, and only Enter or Space starts a game. */
export function gameList(port: Port): Widget {
  const desktop = element('option', { value: '', disabled: true }, 'Desktop');
  const programs = PROGRAM_LIST.map(({ id, name }) => element('option', { value: id }, name));
  const list = element('select', { 'aria-label': 'Game', title: 'Choose, then press Enter' });
  let running = '';
  let isByPointer = false;
  const start = (): void => void port.dispatch({ type: 'chooseProgram', id: list.value });
  list.addEventListener('change', start);
  for (const type of ['pointerdown', 'blur'])
    list.addEventListener(type, () => {
      isByPointer = type !== 'blur';
      list.value = running;
    });
  list.addEventListener('keydown', (event) => {
    const { key } = event;
    if (key === 'Tab' || key === 'Shift') return;
    if (isByPointer) {
      // No event tells that the list has closed unchanged, so its first key is handed on.
      port.dispatch({ type: 'focusGame' });
      event.stopPropagation();
      const isUsed = !document.body.dispatchEvent(new KeyboardEvent('keydown', event));
      if (isUsed || key in STEPS) event.preventDefault();
    } else if (key === 'Escape') list.value = running;
    else if ((key === 'Enter' || key === ' ') && list.value !== running) {
      event.preventDefault();
      start();
    } else if (!event.ctrlKey && !event.metaKey && !event.altKey && browse(list, key))
      event.preventDefault();
  });
  return {
    element: list,
    update({ program, choices }) {
      const id = program?.id ?? '';
      const isBrowsing = id === running && list === document.activeElement;
      running = id;
      // Safari shows options that are only hidden.
      setChildren(list, [
        desktop,
        ...programs.filter(({ value }) => choices.programs.some(({ id }) => id === value)),
      ]);
      desktop.hidden = program !== null;
      if (!isBrowsing && list.value !== running) list.value = running;
    },
  };
}

import { programNamed, PROGRAMS } from '../../../runtime/catalogue';
import { element, setChildren } from '../../dom';
import type { Controls, Widget } from '../controls';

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
      : options[Math.max(0, Math.min(options.length - 1, from + step))];
  if (next) next.selected = true;
  return true;
}

/** Keys look through the list, and only Enter or Space starts a game. */
export function gameList(controls: Controls, focusGame: () => void): Widget {
  const desktop = element('option', { value: '', disabled: true }, 'Desktop');
  const programs = PROGRAMS.map(({ id, name }) => element('option', { value: id }, name));
  const list = element('select', { 'aria-label': 'Game', title: 'Choose, then press Enter' });
  let running = '';
  let isByPointer = false;
  const start = (): void => {
    const program = programNamed(list.value);
    if (program) controls.chooseProgram(program);
  };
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
      focusGame();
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
    update({ program, offer }) {
      running = program?.id ?? '';
      // Safari shows options that are only hidden.
      setChildren(list, [
        desktop,
        ...programs.filter(({ value }) => offer.programs.some(({ id }) => id === value)),
      ]);
      desktop.hidden = program !== null;
      if (list.value !== running) list.value = running;
    },
  };
}

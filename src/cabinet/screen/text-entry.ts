import { isSameData } from '../../common/equal';
import type { Edit } from '../../runtime/input/text-editing';
import type { Port } from '../../runtime/snapshot';
import type { View } from '../../runtime/view';
import type { Twin } from './twin';

function editIn(input: HTMLInputElement): Required<Edit> {
  const { value: text, selectionStart, selectionEnd, selectionDirection } = input;
  const [start, end] = [selectionStart ?? text.length, selectionEnd ?? text.length];
  return selectionDirection === 'backward'
    ? { text, caret: start, anchor: end }
    : { text, caret: end, anchor: start };
}

/**
 * Real `<input>` elements own typing, so that phones, dead keys and pasting all work. The result
 * gives each input the value that the machine is showing.
 */
export function textEntry(screen: HTMLElement, twin: Twin, port: Port): (view: View) => void {
  let isComposing = false;

  function update({ scene, focused, caret, anchor }: View): void {
    for (const part of scene.layers.flatMap(({ parts }) => parts)) {
      const input = part.input && twin.elementOf(part);
      if (!part.input || !(input instanceof HTMLInputElement)) continue;
      // Changing a value under a phone's keyboard would break the word that it is composing.
      if (isComposing && input === document.activeElement) continue;
      if (input.value !== part.input.value) input.value = part.input.value;
      if (part !== focused || isSameData(editIn(input), { text: input.value, caret, anchor }))
        continue;
      const direction = caret < anchor ? 'backward' : 'forward';
      input.setSelectionRange(Math.min(caret, anchor), Math.max(caret, anchor), direction);
    }
  }

  const read = (): void => {
    const { focused, caret, anchor } = port.snapshot().view;
    const input = twin.elementOf(focused);
    if (!(input instanceof HTMLInputElement) || input !== document.activeElement) return;
    const edit = editIn(input);
    if (isSameData(edit, { text: focused?.input?.value, caret, anchor })) return;
    port.dispatch({ type: 'edit', edit });
  };
  screen.addEventListener('input', read);
  screen.addEventListener('compositionstart', () => (isComposing = true));
  screen.addEventListener('compositionend', () => {
    isComposing = false;
    update(port.snapshot().view);
  });
  screen.addEventListener('focusout', () => (isComposing = false));
  document.addEventListener('selectionchange', () => {
    if (port.snapshot().isOn && !isComposing) read();
  });
  return update;
}

import type { Runtime } from '../../runtime/runtime';
import type { View } from '../../runtime/view';
import type { Twin } from './twin';

/** Real `<input>` elements own typing, so that phones, dead keys and pasting all work. */
export class TextEntry {
  private isComposing = false;

  constructor(
    screen: HTMLElement,
    private readonly twin: Twin,
    runtime: Runtime,
    changed: () => void,
  ) {
    const read = (): void => {
      const { focused, caret } = runtime.view();
      const input = twin.elementOf(focused);
      if (!(input instanceof HTMLInputElement) || input !== document.activeElement) return;
      const position = input.selectionEnd ?? input.value.length;
      if (input.value === focused?.input?.value && position === caret) return;
      runtime.edit(input.value, position);
      changed();
    };
    screen.addEventListener('input', read);
    screen.addEventListener('compositionstart', () => (this.isComposing = true));
    screen.addEventListener('compositionend', () => {
      this.isComposing = false;
      changed();
    });
    screen.addEventListener('focusout', () => (this.isComposing = false));
    document.addEventListener('selectionchange', () => {
      if (runtime.isOn && !this.isComposing) read();
    });
  }

  /** Gives each input the value that the machine is showing. */
  update({ scene, focused, caret }: View): void {
    for (const part of scene.layers.flatMap(({ parts }) => parts)) {
      const input = part.input && this.twin.elementOf(part);
      if (!part.input || !(input instanceof HTMLInputElement)) continue;
      // Changing a value under a phone's keyboard would break the word that it is composing.
      if (this.isComposing && input === document.activeElement) continue;
      if (input.value !== part.input.value) input.value = part.input.value;
      if (part === focused && input.selectionEnd !== caret) input.setSelectionRange(caret, caret);
    }
  }
}

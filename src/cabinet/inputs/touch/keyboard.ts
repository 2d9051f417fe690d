import type { Elements } from './elements';
import { keyRows, NEXT_PAGE, type KeyPage } from './key-rows';

const PAGE_LABELS: Readonly<Record<KeyPage, string>> = {
  letters: 'abc',
  signs: '123',
  accents: 'àé',
};
const LABELS: Readonly<Record<string, string>> = {
  Shift: '⇧',
  Backspace: '⌫',
  Enter: '↵',
  ' ': 'space',
};

/** The on-screen keyboard, for fingers, pads and a mouse. */
export class Keyboard {
  private page: KeyPage = 'letters';
  private isShifted = false;

  constructor(
    private readonly type: (key: string) => void,
    private readonly redraw: () => void,
  ) {}

  reset(page: KeyPage = 'letters'): void {
    this.page = page;
    this.isShifted = false;
  }

  /** An empty field starts with a capital. */
  draw(elements: Elements, isWide: boolean, isEmpty: boolean): HTMLElement {
    const isCapital = this.isShifted !== isEmpty;
    const rows = keyRows(this.page, isWide).map((row, line) => {
      const keys = row.map((name, column) => {
        const key = isCapital && name.length === 1 ? name.toUpperCase() : name;
        const text = name === 'Page' ? PAGE_LABELS[NEXT_PAGE[this.page]] : (LABELS[name] ?? key);
        const selected = name === 'Shift' && isCapital;
        const item = {
          id: `${line}-${column}`,
          text,
          selected,
          isDefault: name === 'Enter',
          repeats: name !== 'Enter',
        };
        const made = elements.item('deck-key', item, () => this.press(key));
        made.dataset.key = name;
        return made;
      });
      return elements.box('deck-key-row', keys, String(line));
    });
    return elements.box('deck-keyboard', rows);
  }

  private press(key: string): void {
    this.isShifted = key === 'Shift' && !this.isShifted;
    if (key === 'Page') this.page = NEXT_PAGE[this.page];
    if (key === 'Page' || key === 'Shift') this.redraw();
    else this.type(key);
  }
}

import type { Elements } from './elements';
import { chunks } from '../../../common/lists';

type KeyPage = 'letters' | 'signs' | 'accents';

const NEXT_PAGE: Readonly<Record<KeyPage, KeyPage>> = {
  letters: 'signs',
  signs: 'accents',
  accents: 'letters',
};

const CHARACTERS: Readonly<Record<KeyPage, string>> = {
  letters: 'abcdefghijklmnopqrstuvwxyz',
  signs: `1234567890.,'-+/&#?!:"()=|`,
  accents: 'àáâäãåæçèéêëìíîïñòóôöøùúûü',
};

/** Four rows of keys. Ten keys of a finger's width do not fit a phone, which gets the alphabet. */
export function keyRows(page: KeyPage, isWide: boolean): string[][] {
  const isQwerty = isWide && page === 'letters';
  const keys = Array.from(isQwerty ? 'qwertyuiopasdfghjklzxcvbnm' : CHARACTERS[page]);
  if (!isWide) return chunks([...keys, 'Shift', 'Page', ' ', 'Backspace', 'Enter'], 8);
  return [
    keys.slice(0, 10),
    keys.slice(10, 19),
    ['Shift', ...keys.slice(19), 'Backspace'],
    ['Page', ' ', 'Enter'],
  ];
}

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
        const made = elements.item('touch-key', item, () => this.press(key));
        made.dataset.key = name;
        return made;
      });
      return elements.box('touch-key-row', keys, String(line));
    });
    return elements.box('touch-keyboard', rows);
  }

  private press(key: string): void {
    this.isShifted = key === 'Shift' && !this.isShifted;
    if (key === 'Page') this.page = NEXT_PAGE[this.page];
    if (key === 'Page' || key === 'Shift') this.redraw();
    else this.type(key);
  }
}

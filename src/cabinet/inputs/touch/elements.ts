import { element, setAttributes, setChildren } from '../../tools/dom';
import { placeWithin } from '../../tools/fit';
import type { Item } from './plan';
import type { Board } from '../../../ui/close-up';
import type { Part } from '../../../ui/scene';

/** A place for touch controls. Assistive technology has the twin instead. */
export function touchArea(kind: string): HTMLElement {
  return element('div', { class: `touch ${kind}`, 'aria-hidden': 'true' });
}

export function drawBoard(
  elements: Elements,
  { width, height, pieces, edges }: Board,
  parts: readonly Part[],
  press: (item: Item) => void,
): HTMLElement {
  const drawn = pieces.map(({ id, rect, text, shape, ink, selected: isMarked }) => {
    const { intent, disabled, selected } = parts.find((part) => part.id === id) ?? {};
    const item = { id, text, ink, intent, disabled, selected: isMarked ?? selected };
    const piece = elements.item(`touch-piece touch-${shape}`, item, intent && (() => press(item)));
    placeWithin(piece, rect, { width, height });
    return piece;
  });
  const board = elements.box('touch-board', drawn);
  setAttributes(board, { 'data-edged': edges !== undefined });
  if (edges) board.style.borderColor = `var(--ink-${edges[1]}) var(--ink-${edges[0]})`;
  return board;
}

/**
 * Elements that last from one drawing to the next, so that a finger keeps hold of them. Their words
 * come from the style sheet: the twin is the one copy that a search of the page should find.
 */
export class Elements {
  private kept = new Map<string, HTMLElement>();
  private used = new Map<string, HTMLElement>();
  private readonly actions = new WeakMap<Element, () => void>();

  /** Forgets whatever the last drawing did not use. */
  begin(): void {
    this.kept = this.used;
    this.used = new Map();
  }

  box(kind: string, children: readonly HTMLElement[], id = ''): HTMLElement {
    const box = this.reuse(kind, id);
    setChildren(box, children);
    return box;
  }

  item(kind: string, item: Item, action?: () => void): HTMLElement {
    const made = this.reuse(kind, item.id);
    setAttributes(made, {
      'data-id': item.id,
      'data-text': item.text,
      'data-ink': item.ink,
      'data-press': action !== undefined,
      'data-disabled': item.disabled,
      'data-selected': item.selected,
      'data-default': item.isDefault,
      'data-repeats': item.repeats,
    });
    if (action && !item.disabled) this.actions.set(made, action);
    else this.actions.delete(made);
    return made;
  }

  press(target: EventTarget | null): void {
    const pressed = target instanceof Element ? target.closest('[data-press]') : null;
    if (pressed) this.actions.get(pressed)?.();
  }

  private reuse(kind: string, id: string): HTMLElement {
    const key = `${kind}/${id}`;
    const found = this.kept.get(key) ?? element('div', { class: kind });
    this.used.set(key, found);
    return found;
  }
}

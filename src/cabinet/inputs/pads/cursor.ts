import type { Rect } from '../../../display/geometry';
import './cursor.css';
import type { Direction } from './reading';
import { cheapest, distance, travel } from './steering';

const CONTROLS = 'button, select, input, textarea, summary, a[href], .deck-key';

/** The page's own dialog or panel, which has all input while it is open. */
export function openPanel(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].findLast(
    (each) => each.getClientRects().length > 0,
  );
}

function reachable(): HTMLElement[] {
  return [...(openPanel() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) =>
      !each.matches(':disabled, [inert] *, .shell *, .twin [aria-haspopup]') &&
      each.getClientRects().length > 0,
  );
}

/** The ring that a pad moves about the page. Keys on the screen take it without taking the focus. */
export class Cursor {
  element: HTMLElement | undefined;
  private place: Rect | undefined;

  moveTo(target: HTMLElement | undefined): void {
    this.element?.removeAttribute('data-pad-cursor');
    this.element = target;
    this.place = target?.getBoundingClientRect();
    target?.setAttribute('data-pad-cursor', '');
  }

  step(direction: Direction): void {
    const from = this.element?.getBoundingClientRect();
    if (!from) return;
    const next = cheapest(reachable(), (to) => travel(from, to.getBoundingClientRect(), direction));
    if (!next) return;
    this.moveTo(next);
    next.focus();
  }

  /** Goes to the first of `wanted` that can be reached, or else stays as near as it can. */
  settle(wanted: readonly (Element | null | undefined)[]): void {
    const all = reachable();
    const { place } = this;
    const isOnMachine = this.element?.matches('[data-part]') === true;
    const near = all.filter((each) => !isOnMachine || each.matches('[data-part]'));
    const found =
      wanted.map((choice) => all.find((each) => each === choice)).find(Boolean) ??
      (place && cheapest(near, (each) => distance(place, each.getBoundingClientRect()))) ??
      all[0];
    this.moveTo(found);
  }
}

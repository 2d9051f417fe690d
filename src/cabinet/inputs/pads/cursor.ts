import { rect, right, type Point, type Rect } from '../../../display/geometry';
import './cursor.css';
import type { Direction } from './reading';
import { wrapAround } from '../../../common/lists';

/** Straying from the line of travel costs this much more than going along it. */
const STRAYING = 3;

function middle({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function distance(from: Rect, to: Rect): number {
  return Math.hypot(middle(from).x - middle(to).x, middle(from).y - middle(to).y);
}

/** A rectangle as it would lie if the direction were rightwards. */
function turned({ x, y, width, height }: Rect, direction: Direction): Rect {
  const isAcross = direction === 'left' || direction === 'right';
  const box = isAcross ? rect(x, y, width, height) : rect(y, x, height, width);
  return direction === 'left' || direction === 'up' ? { ...box, x: -box.x - box.width } : box;
}

/** Infinity for what does not lie that way. */
export function travel(start: Rect, end: Rect, direction: Direction): number {
  const [from, to] = [turned(start, direction), turned(end, direction)];
  const isAhead = to.x > from.x + 1 && middle(to).x > right(from) - Math.min(1, from.width / 4);
  if (!isAhead) return Infinity;
  const gap = Math.max(0, to.x - from.x - from.width);
  const clear = Math.max(to.y - from.y - from.height, from.y - to.y - to.height);
  const aside = Math.abs(middle(from).y - middle(to).y);
  return gap + aside / 10 + (clear > -1 ? STRAYING * (clear + from.height) : 0);
}

export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? items[costs.indexOf(least)] : undefined;
}

function tell(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A script cannot open a list, so a press takes its next option. */
export function pressControl(control: HTMLElement): void {
  if (!(control instanceof HTMLSelectElement)) {
    control.click();
    return;
  }
  const options = [...control.options].filter(({ disabled }) => !disabled);
  const index = options.findIndex(({ selected }) => selected);
  control.value = options[wrapAround(index + 1, options.length)]?.value ?? control.value;
  tell(control);
}

/** Returns whether the control was a slider. */
export function slide(control: HTMLElement | undefined, steps: number): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  control.stepUp(steps);
  tell(control);
  return true;
}

/** As Escape would, which a dialog may refuse. */
export function closePanel(panel: HTMLDialogElement): void {
  if (panel.dispatchEvent(new Event('cancel', { cancelable: true }))) panel.close();
}

const CONTROLS = 'button, select, input, textarea, summary, a[href], .touch-key';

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

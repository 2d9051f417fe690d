import type { Port, Snapshot } from '../../runtime/snapshot';
import type { View } from '../../runtime/view';
import { liveParts, type Part } from '../../ui/scene';
import type { Projection } from '../glass/projection';
import { setAttributes } from '../tools/dom';
import { belongsToPage, keyPressOf } from '../tools/keys';
import { Announcer } from './announcer';
import { Painter } from './painter';
import { listenToPointer, listenToWheel } from './pointer-input';
import { TextEntry } from './text-entry';
import { Twin } from './twin';

/** The element `#screen`: the machine's picture, its accessible twin, and all input to both. */
class ScreenPart {
  private readonly painter: Painter;
  private readonly announcer = new Announcer();
  private readonly twin = new Twin();
  private readonly textEntry: TextEntry;
  private shown: View | null = null;
  private shownThrough: Projection | null = null;
  private arrivals = 0;
  private isTouching = matchMedia('(pointer: coarse)').matches;
  private isMovingFocus = false;

  constructor(
    private readonly port: Port,
    private readonly element: HTMLElement,
  ) {
    this.painter = new Painter(port, () => this.render(port.snapshot()));
    this.textEntry = new TextEntry(element, this.twin, port);
    setAttributes(element, { role: 'group', tabindex: '-1', 'data-repeats': true });
    element.append(this.painter.canvas, this.twin.element, this.announcer.element);
    this.listen();
    port.subscribe((snapshot) => this.render(snapshot));
  }

  private render({ program, machine, isOn, view, arrivals }: Snapshot): void {
    const { element } = this;
    const { projection } = this.painter;
    setAttributes(element, {
      'data-game': program?.id,
      'data-machine': isOn ? machine.id : undefined,
      'aria-label': `${program?.name ?? 'Desktop'} screen`,
    });
    this.painter.request();
    const hasArrived = arrivals !== this.arrivals;
    this.arrivals = arrivals;
    if (!isOn) return;
    // A machine with a mouse draws its own pointer.
    element.style.cursor = 'drawPointer' in machine ? 'none' : '';
    if (view === this.shown && projection === this.shownThrough && !hasArrived) return;
    this.shown = view;
    this.shownThrough = projection;
    const hadFocus =
      document.activeElement === document.body || element.contains(document.activeElement);
    // The twin's changes may move the browser's focus, which is no doing of the user's.
    this.isMovingFocus = true;
    this.twin.update(view, projection);
    this.isMovingFocus = false;
    this.textEntry.update(view);
    this.announcer.update(view);
    if (hadFocus || hasArrived) this.takeFocus();
  }

  /** Puts the page's focus where the runtime has it. */
  private takeFocus(): void {
    const { isOn, view } = this.port.snapshot();
    if (!isOn) return;
    const part = focusedPart(view);
    // The page has its own keys for a finger; a phone's come up only for a touch on the field itself.
    const isUnwanted = this.isTouching && part?.input !== undefined;
    const wanted = this.twin.elementOf(part);
    const target = isUnwanted && wanted !== document.activeElement ? undefined : wanted;
    this.isMovingFocus = true;
    (target ?? this.element).focus({ preventScroll: true });
    this.isMovingFocus = false;
  }

  private listen(): void {
    const { element: screen, port } = this;
    const partId = ({ target }: Event): string | undefined =>
      target instanceof HTMLElement ? target.dataset.part : undefined;
    listenToPointer(screen, port, () => this.painter.projection);
    listenToWheel(screen, port);
    const noteTouch = ({ pointerType, target }: PointerEvent): void => {
      this.isTouching = pointerType === 'touch' && !(target instanceof HTMLInputElement);
    };
    document.addEventListener('pointerdown', noteTouch, { capture: true });
    screen.addEventListener('pointerdown', () => this.takeFocus());
    // A phone raises its keyboard only for a focus that comes as the finger lifts.
    screen.addEventListener('click', (event) => {
      const id = partId(event);
      // A click with no pointer behind it comes from assistive technology.
      if (event.detail === 0 && id !== undefined) {
        if (event.isTrusted) this.isTouching = false;
        port.dispatch({ type: 'press', id });
      }
      this.takeFocus();
    });
    screen.addEventListener('focusin', (event) => {
      if (!this.isMovingFocus) port.dispatch({ type: 'focus', id: partId(event) ?? null });
    });
    document.addEventListener('keydown', (event) => this.onKey(event));
    screen.addEventListener('keyup', (event) => {
      // The runtime has already pressed the button that Space would click now.
      if (event.key === ' ' && event.target instanceof HTMLButtonElement) event.preventDefault();
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { isOn, view } = this.port.snapshot();
    if (!isOn || event.defaultPrevented || belongsToPage(event, this.element)) return;
    // The browser's own Tab goes through the twin in the same order, and on to the rest of the page.
    if (event.key === 'Tab' && !view.menu) return;
    this.isTouching = false;
    const typesItself =
      event.target === this.twin.elementOf(view.focused) &&
      event.target instanceof HTMLInputElement;
    if (!this.port.dispatch({ type: 'key', press: keyPressOf(event), typesItself })) return;
    event.preventDefault();
    this.takeFocus();
  }
}

export function addScreen(port: Port, element: HTMLElement): void {
  new ScreenPart(port, element);
}

/** In an open menu, the focus follows the highlighted command. */
function focusedPart({ scene, menu, focused }: View): Part | undefined {
  if (!menu) return focused;
  return liveParts(scene).filter(({ role }) => role === 'menuitem')[menu.item ?? -1];
}

import type { Runtime } from '../../runtime/runtime';
import type { Settings } from '../../runtime/storage/settings';
import type { View } from '../../runtime/view';
import type { SystemIntent } from '../../ui/intents';
import { liveParts, type Part } from '../../ui/scene';
import { element, setAttributes } from '../dom';
import type { Projection } from '../glass/projection';
import { Announcer } from './announcer';
import { belongsToPage, keyPressOf } from './keys';
import { Painter } from './painter';
import { listenToPointer, listenToWheel } from './pointer-input';
import { TextEntry } from './text-entry';
import { Twin } from './twin';

/** The element `#screen`: the machine's picture, its accessible twin, and all input to both. */
export class ScreenElement {
  readonly element = element('div', {
    id: 'screen',
    role: 'group',
    tabindex: '-1',
    'data-repeats': true,
  });
  readonly painter: Painter;
  private readonly announcer = new Announcer();
  private readonly twin = new Twin();
  private readonly textEntry: TextEntry;
  private shown: View | null = null;
  private shownThrough: Projection | null = null;
  private isTouching = matchMedia('(pointer: coarse)').matches;
  private isMovingFocus = false;

  /** `changed` is called after any input, and must lead to `update`. */
  constructor(
    private readonly runtime: Runtime,
    private readonly changed: () => void,
    settings: () => Settings,
  ) {
    this.painter = new Painter(runtime, () => this.act(() => runtime.tick()), settings);
    this.textEntry = new TextEntry(this.element, this.twin, runtime, changed);
    this.element.append(this.painter.canvas, this.twin.element, this.announcer.element);
    this.listen();
  }

  private get projection(): Projection {
    return this.painter.projection;
  }

  update(): void {
    const { activity, machine, isOn } = this.runtime;
    setAttributes(this.element, {
      'data-game': activity?.program.id,
      'data-machine': isOn ? machine.id : undefined,
      'aria-label': `${activity?.program.name ?? 'Desktop'} screen`,
    });
    this.painter.request();
    if (!isOn) return;
    // A machine with a mouse draws its own pointer.
    this.element.style.cursor = 'drawPointer' in machine ? 'none' : '';
    const view = this.runtime.view();
    if (view === this.shown && this.projection === this.shownThrough) return;
    this.shown = view;
    this.shownThrough = this.projection;
    const hadFocus = this.hasFocus();
    this.twin.update(view, this.projection);
    this.textEntry.update(view);
    this.announcer.update(view);
    if (hadFocus) this.takeFocus();
  }

  /** Puts the page's focus where the runtime has it. */
  takeFocus(): void {
    if (!this.runtime.isOn) return;
    const part = focusedPart(this.runtime.view());
    // The page has its own keys for a finger; a phone's come up only for a touch on the field itself.
    const isUnwanted = this.isTouching && part?.input !== undefined;
    const wanted = this.twin.elementOf(part);
    const target = isUnwanted && wanted !== document.activeElement ? undefined : wanted;
    this.isMovingFocus = true;
    (target ?? this.element).focus({ preventScroll: true });
    this.isMovingFocus = false;
  }

  private hasFocus(): boolean {
    return (
      document.activeElement === document.body || this.element.contains(document.activeElement)
    );
  }

  private act(action: () => void): void {
    if (!this.runtime.isOn) return;
    action();
    this.changed();
  }

  private listen(): void {
    const { element: screen, runtime } = this;
    const partId = ({ target }: Event): string | undefined =>
      target instanceof HTMLElement ? target.dataset.part : undefined;
    listenToPointer(
      screen,
      runtime.pointer,
      () => this.projection,
      (action) => this.act(action),
    );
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
        this.act(() => runtime.press(id));
      }
      this.takeFocus();
    });
    screen.addEventListener('focusin', (event) => {
      const intent: SystemIntent = { type: 'system/focus', id: partId(event) ?? null };
      if (!this.isMovingFocus) this.act(() => runtime.send(intent));
    });
    document.addEventListener('keydown', (event) => this.onKey(event));
    listenToWheel(screen, (lines) => {
      const isUsed = runtime.scroll(lines);
      if (isUsed) this.changed();
      return isUsed;
    });
    screen.addEventListener('keyup', (event) => {
      // The runtime has already pressed the button that Space would click now.
      if (event.key === ' ' && event.target instanceof HTMLButtonElement) event.preventDefault();
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { runtime } = this;
    if (!runtime.isOn || event.defaultPrevented || belongsToPage(event, this.element)) return;
    // The browser's own Tab goes through the twin in the same order, and on to the rest of the page.
    if (event.key === 'Tab' && !runtime.view().menu) return;
    this.isTouching = false;
    const isInField =
      event.target === this.twin.elementOf(runtime.view().focused) &&
      event.target instanceof HTMLInputElement;
    const before = runtime.view();
    const isUsed = runtime.key(keyPressOf(event), isInField);
    if (isUsed) event.preventDefault();
    // Even a key that means nothing brings the program's window to the front.
    else if (runtime.view() === before) return;
    this.changed();
    if (isUsed) this.takeFocus();
  }
}

/** In an open menu, the focus follows the highlighted command. */
function focusedPart({ scene, menu, focused }: View): Part | undefined {
  if (!menu) return focused;
  return liveParts(scene).filter(({ role }) => role === 'menuitem')[menu.item ?? -1];
}

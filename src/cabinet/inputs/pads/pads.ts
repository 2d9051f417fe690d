import { DoublePresses } from '../../../runtime/input/stale-presses';
import type { Port } from '../../../runtime/snapshot';
import { liveParts, type Part } from '../../../ui/scene';
import { PAD_INPUT } from '../../tools/keys';
import { connectedPads } from '../devices';
import { isPanelField } from '../touch/panel-keyboard';
import { Buzzers } from './buzzers';
import { closePanel, Cursor, openPanel, pressControl, slide } from './cursor';
import { canPlay, isDirection, type Direction, type Signal } from './reading';
import { Seats, type PadEvent } from './seats';

/** A timer and not a frame callback, so that a still page stays undrawn. */
const POLL_MS = 12;

const MENU_KEYS: Readonly<Partial<Record<Signal, string>>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  press: 'Enter',
  start: 'Enter',
  back: 'Escape',
  menu: 'Escape',
};

function twinOf(part: Part | undefined): Element | null {
  return part ? document.querySelector(`.twin [data-part="${CSS.escape(part.id)}"]`) : null;
}

/** Gamepads and arcade sticks, which work the whole page. */
class Pads {
  private readonly seats = new Seats();
  private readonly cursor = new Cursor();
  private readonly buzzers: Buzzers;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private situation = '';
  private readonly doubles = new DoublePresses();

  constructor(private readonly port: Port) {
    this.buzzers = new Buzzers(port);
    // The twin, on which the cursor lies, may be brought up to date after this part.
    port.subscribe(() => queueMicrotask(() => this.update()));
    addEventListener('gamepadconnected', () => this.poll());
    document.addEventListener('visibilitychange', () => this.poll());
    for (const type of ['keyup', 'click'])
      addEventListener(type, ({ isTrusted }) => isTrusted && this.rest());
    this.poll();
  }

  /** Keeps the cursor on something that can be pressed, and on the likeliest thing in a new place. */
  private update(): void {
    const { cursor } = this;
    const { isOn, view, program, facts } = this.port.snapshot();
    if (!facts.hasPad) return;
    const isOnMachine = isOn && !openPanel();
    if (!isOnMachine) {
      this.situation = '';
      cursor.settle([cursor.element, document.activeElement, document.querySelector('.exhibit')]);
      return;
    }
    const { scene, screen, menu, focused } = view;
    const parts = liveParts(scene).filter(({ disabled }) => !disabled);
    if (menu || parts.some(({ purpose }) => purpose === 'buzzer')) {
      cursor.element?.removeAttribute('data-pad-cursor');
      if (!menu) this.situation = '';
      return;
    }
    const field = focused?.input ? focused : parts.find(({ input }) => input);
    const main = parts.find(({ keys }) => keys?.includes('Enter'));
    const situation = [program?.id, screen.dialog?.title, !field, main?.id].join();
    const isFresh = field?.input?.value === '' && !field.input.optional;
    const wanted = [
      isFresh ? document.querySelector('.touch-key') : null,
      twinOf(main),
      twinOf(parts.find(({ selected }) => selected)),
      twinOf(parts.find(({ keys }) => keys?.length)),
      twinOf(parts.find(({ focusable }) => focusable)),
    ];
    const id = cursor.element?.dataset.part;
    const same = parts.find((part) => part.id === id);
    const isDisabled = !same && liveParts(scene).some((part) => part.id === id);
    if (situation !== this.situation) cursor.settle(wanted);
    else cursor.settle([cursor.element, twinOf(same), ...(isDisabled ? [] : wanted)]);
    this.situation = situation;
  }

  /** A key or a pointer has taken over. */
  private rest(): void {
    if (!this.port.snapshot().facts.hasPad) return;
    this.cursor.moveTo(undefined);
    this.port.dispatch({ type: 'page', facts: { hasPad: false } });
  }

  private poll(): void {
    clearTimeout(this.timer);
    if (document.hidden) return;
    const pads = connectedPads();
    const now = performance.now();
    if (pads.some((pad) => pad && canPlay(pad)))
      this.timer = setTimeout(() => this.poll(), POLL_MS);
    const events = this.seats.poll(pads, now);
    // Neither seat may win every dead heat.
    if (Math.random() < 0.5) events.reverse();
    for (const event of events)
      if (dispatchEvent(new Event(PAD_INPUT, { cancelable: true }))) this.obey(event, now);
    if (this.seats.taken.length === 0) this.rest();
  }

  private obey(event: PadEvent, now: number): void {
    const { port } = this;
    const panel = openPanel();
    const isOnMachine = port.snapshot().isOn && !panel;
    if (!port.snapshot().facts.hasPad) port.dispatch({ type: 'page', facts: { hasPad: true } });
    port.dispatch({ type: 'tick' });
    this.update();
    if (this.isSecondPress(event, now)) return;
    const isUsed = isOnMachine && this.buzzers.take(event, this.seats.taken, now);
    if (!isUsed && !event.joins) {
      if (isOnMachine) this.workMachine(event.signal);
      else if (panel && event.signal === 'back') closePanel(panel);
      else this.workCursor(event.signal === 'start' ? 'press' : event.signal);
    }
    this.update();
  }

  /** The other buttons stand for keys, which the runtime holds to the same rule. */
  private isSecondPress({ seat, signal, joins }: PadEvent, now: number): boolean {
    const { element } = this.cursor;
    const { turn, hasJustMovedOn } = this.port.snapshot();
    // Whoever is waiting for the computer to open a question may hammer the button.
    if (signal !== 'press' || joins || hasJustMovedOn) this.doubles.forget();
    const press = { by: `pad ${seat}`, repeats: element?.matches('[data-repeats]') };
    return signal === 'press' && !joins && this.doubles.isSecond(press, now, turn);
  }

  private workMachine(signal: Signal): void {
    const { dispatch } = this.port;
    const { view, isStarting } = this.port.snapshot();
    const { menu, focused, screen } = view;
    const key = (name: string): boolean => dispatch({ type: 'key', press: { key: name } });
    if (isStarting) key('Enter');
    else if (signal === 'previous' || signal === 'next')
      dispatch({ type: 'stepMachine', steps: signal === 'next' ? 1 : -1 });
    else if (menu) key(MENU_KEYS[signal] ?? 'Shift');
    else if (signal === 'menu') key('F10');
    else if (signal === 'erase') key('Backspace');
    else if (signal === 'back')
      key(screen.dialog && !focused?.input?.value ? 'Escape' : 'Backspace');
    else if (signal === 'start') {
      if (!focused?.input) dispatch({ type: 'focus', id: null });
      key('Enter');
    } else this.workCursor(signal);
  }

  private workCursor(signal: Signal): void {
    const { element } = this.cursor;
    if (isDirection(signal)) this.steer(signal);
    else if (signal !== 'press' || !element) return;
    else if (element.matches('.twin input') || isPanelField(element)) {
      element.blur();
      element.focus();
      this.cursor.settle([(openPanel() ?? document).querySelector('.touch-key'), element]);
    } else pressControl(element);
  }

  private steer(direction: Direction): void {
    const steps = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
    if (steps === 0 || !slide(this.cursor.element, steps)) this.cursor.step(direction);
  }
}

export function addPads(port: Port): void {
  new Pads(port);
}

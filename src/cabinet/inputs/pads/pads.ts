import { DoublePresses } from '../../../runtime/input/stale-presses';
import type { Port } from '../../../runtime/snapshot';
import { liveParts, type Part } from '../../../ui/scene';
import { connectedPads } from '../../tools/hardware';
import { isPanelField, PAD_INPUT } from '../../tools/keys';
import { onVibration } from '../vibration';
import { closePanel, Cursor, openPanel, pressControl, slide } from './cursor';
import { canPlay, isDirection, type Direction, type Signal } from './reading';
import { rumble } from './rumble';
import { Buzzers, Seats, type PadEvent } from './seats';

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
export function addPads(port: Port): void {
  const seats = new Seats();
  const cursor = new Cursor();
  const buzzers = new Buzzers(port);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastSituation = '';
  const doubles = new DoublePresses();

  /** Keeps the cursor on something that can be pressed, and on the likeliest thing in a new place. */
  function update(): void {
    const { isOn, view, program, facts } = port.snapshot();
    if (!facts.hasPad) return;
    if (!isOn || openPanel()) {
      lastSituation = '';
      cursor.settle([cursor.element, document.activeElement, document.querySelector('.exhibit')]);
      return;
    }
    const { scene, screen, menu, focused } = view;
    const parts = liveParts(scene).filter(({ disabled }) => !disabled);
    if (menu || parts.some(({ purpose }) => purpose === 'buzzer')) {
      cursor.element?.removeAttribute('data-pad-cursor');
      if (!menu) lastSituation = '';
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
    if (situation !== lastSituation) cursor.settle(wanted);
    else cursor.settle([cursor.element, twinOf(same), ...(isDisabled ? [] : wanted)]);
    lastSituation = situation;
  }

  /** A key or a pointer has taken over. */
  function rest(): void {
    if (!port.snapshot().facts.hasPad) return;
    cursor.moveTo(undefined);
    port.dispatch({ type: 'page', facts: { hasPad: false } });
  }

  function poll(): void {
    clearTimeout(timer);
    if (document.hidden) return;
    const pads = connectedPads();
    const now = performance.now();
    if (pads.some((pad) => pad && canPlay(pad))) timer = setTimeout(poll, POLL_MS);
    const events = seats.poll(pads, now);
    // Neither seat may win every dead heat.
    if (Math.random() < 0.5) events.reverse();
    for (const event of events)
      if (dispatchEvent(new Event(PAD_INPUT, { cancelable: true }))) obey(event, now);
    if (seats.taken.length === 0) rest();
  }

  function obey(event: PadEvent, now: number): void {
    const panel = openPanel();
    const isOnMachine = port.snapshot().isOn && !panel;
    if (!port.snapshot().facts.hasPad) port.dispatch({ type: 'page', facts: { hasPad: true } });
    port.dispatch({ type: 'tick' });
    update();
    if (isSecondPress(event, now)) return;
    const isUsed = isOnMachine && buzzers.take(event, seats.taken, now);
    if (!isUsed && !event.joins) {
      if (isOnMachine) workMachine(event.signal);
      else if (panel && event.signal === 'back') closePanel(panel);
      else workCursor(event.signal === 'start' ? 'press' : event.signal);
    }
    update();
  }

  /** The other buttons stand for keys, which the runtime holds to the same rule. */
  function isSecondPress({ seat, signal, joins }: PadEvent, now: number): boolean {
    const { element } = cursor;
    const { turn, hasJustMovedOn } = port.snapshot();
    // Whoever is waiting for the computer to open a question may hammer the button.
    if (signal !== 'press' || joins || hasJustMovedOn) doubles.forget();
    const press = { by: `pad ${seat}`, repeats: element?.matches('[data-repeats]') };
    return signal === 'press' && !joins && doubles.isSecond(press, now, turn);
  }

  function workMachine(signal: Signal): void {
    const { dispatch } = port;
    const { view, isStarting } = port.snapshot();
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
    } else workCursor(signal);
  }

  function workCursor(signal: Signal): void {
    const { element } = cursor;
    if (isDirection(signal)) steer(signal);
    else if (signal !== 'press' || !element) return;
    else if (element.matches('.twin input') || isPanelField(element)) {
      element.focus();
      element.click();
      cursor.settle([(openPanel() ?? document).querySelector('.touch-key'), element]);
    } else pressControl(element);
  }

  function steer(direction: Direction): void {
    const steps = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
    if (steps === 0 || !slide(cursor.element, steps)) cursor.step(direction);
  }

  // The twin, on which the cursor lies, may be brought up to date after this part.
  port.subscribe(() => queueMicrotask(update));
  onVibration(port, (vibration) => {
    if (port.snapshot().facts.hasPad) rumble(vibration, seats.slots, connectedPads());
  });
  addEventListener('gamepadconnected', poll);
  document.addEventListener('visibilitychange', poll);
  for (const type of ['keyup', 'click'])
    addEventListener(type, ({ isTrusted }) => isTrusted && rest());
  poll();
}

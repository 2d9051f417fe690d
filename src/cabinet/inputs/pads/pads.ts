import { DoublePresses } from '../../../runtime/input/stale-presses';
import { machineAfter } from '../../../runtime/kiosk/offer';
import { focusOn } from '../../../ui/intents';
import { liveParts, type Part } from '../../../ui/scene';
import { connectedPads, type InputsHost } from '../inputs';
import { isPanelField } from '../touch/panel-keyboard';
import { Buzzers } from './buzzers';
import { Cursor, openPanel } from './cursor';
import { closePanel, pressControl, slide } from './page-controls';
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
export class Pads {
  /** Until a key or a pointer takes over. */
  isInUse = false;
  private readonly seats = new Seats();
  private readonly cursor = new Cursor();
  private readonly buzzers: Buzzers;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private situation = '';
  private readonly doubles = new DoublePresses();

  /** `isAllowed` is asked before each input is acted on. */
  constructor(
    private readonly host: InputsHost,
    private readonly isAllowed: () => boolean,
  ) {
    this.buzzers = new Buzzers(host.runtime);
    addEventListener('gamepadconnected', () => this.poll());
    document.addEventListener('visibilitychange', () => this.poll());
    for (const type of ['keyup', 'click'])
      addEventListener(type, ({ isTrusted }) => isTrusted && this.rest());
    this.poll();
  }

  /** Keeps the cursor on something that can be pressed, and on the likeliest thing in a new place. */
  update(): void {
    const { cursor } = this;
    const { runtime } = this.host;
    if (!this.isInUse) return;
    const isOnMachine = runtime.isOn && !openPanel();
    if (!isOnMachine) {
      this.situation = '';
      cursor.settle([cursor.element, document.activeElement, document.querySelector('.exhibit')]);
      return;
    }
    const { scene, screen, menu, focused } = runtime.view();
    const parts = liveParts(scene).filter(({ disabled }) => !disabled);
    if (menu || parts.some(({ instant }) => instant)) {
      cursor.element?.removeAttribute('data-pad-cursor');
      if (!menu) this.situation = '';
      return;
    }
    const field = focused?.input ? focused : parts.find(({ input }) => input);
    const main = parts.find(({ keys }) => keys?.includes('Enter'));
    const situation = [runtime.activity?.program.id, screen.dialog?.title, !field, main?.id].join();
    const isFresh = field?.input?.value === '' && !field.input.optional;
    const wanted = [
      isFresh ? document.querySelector('.deck-key') : null,
      twinOf(main),
      twinOf(parts.find(({ selected }) => selected)),
      twinOf(parts.find(({ keys }) => keys?.length)),
      twinOf(parts.find(({ focusable, instant }) => focusable && !instant)),
    ];
    const id = cursor.element?.dataset.part;
    const same = parts.find((part) => part.id === id);
    const isDisabled = !same && liveParts(scene).some((part) => part.id === id);
    if (situation !== this.situation) cursor.settle(wanted);
    else cursor.settle([cursor.element, twinOf(same), ...(isDisabled ? [] : wanted)]);
    this.situation = situation;
  }

  private rest(): void {
    if (!this.isInUse) return;
    this.isInUse = false;
    this.cursor.moveTo(undefined);
    this.host.changed();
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
    for (const event of events) if (this.isAllowed()) this.obey(event, now);
    if (this.seats.taken.length === 0) this.rest();
  }

  private obey(event: PadEvent, now: number): void {
    const { runtime } = this.host;
    const panel = openPanel();
    const isOnMachine = runtime.isOn && !panel;
    this.isInUse = true;
    if (isOnMachine) runtime.tick();
    this.host.changed();
    this.update();
    if (this.isSecondPress(event, now)) return;
    const isUsed = isOnMachine && this.buzzers.take(event, this.seats.taken, now);
    if (!isUsed && !event.joins) {
      if (isOnMachine) this.workMachine(event.signal);
      else if (panel && event.signal === 'back') closePanel(panel);
      else this.workCursor(event.signal === 'start' ? 'press' : event.signal);
    }
    this.host.changed();
    this.update();
  }

  /** The other buttons stand for keys, which the runtime holds to the same rule. */
  private isSecondPress({ seat, signal, joins }: PadEvent, now: number): boolean {
    const { element } = this.cursor;
    const { runtime } = this.host;
    // Whoever is waiting for the computer to open a question may hammer the button.
    if (signal !== 'press' || joins || runtime.hasJustMovedOn) this.doubles.forget();
    const press = { by: `pad ${seat}`, repeats: element?.matches('[data-repeats]') };
    return signal === 'press' && !joins && this.doubles.isSecond(press, now, runtime.turn);
  }

  private workMachine(signal: Signal): void {
    const { runtime, controls } = this.host;
    const { menu, focused, screen } = runtime.view();
    const key = (name: string): boolean => runtime.key({ key: name });
    if (runtime.session.stills.shown) key('Enter');
    else if (signal === 'previous' || signal === 'next')
      controls.chooseMachine(
        machineAfter(runtime.machine, this.host.offer(), signal === 'next' ? 1 : -1),
      );
    else if (menu) key(MENU_KEYS[signal] ?? 'Shift');
    else if (signal === 'menu') key('F10');
    else if (signal === 'erase') key('Backspace');
    else if (signal === 'back')
      key(screen.dialog && !focused?.input?.value ? 'Escape' : 'Backspace');
    else if (signal === 'start') {
      if (!focused?.input) runtime.send(focusOn(null));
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
      this.cursor.settle([(openPanel() ?? document).querySelector('.deck-key'), element]);
    } else pressControl(element);
  }

  private steer(direction: Direction): void {
    const steps = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
    if (steps === 0 || !slide(this.cursor.element, steps)) this.cursor.step(direction);
  }
}

import type { Picture } from '../display/picture';
import type { Machine } from '../machines/machine';
import { sound, type Link, type Program } from '../programs/program';
import { CLOSE_MENU, EXIT, OPEN_HELP, type Intent } from '../ui/intents';
import { liveParts } from '../ui/scene';
import type { Activity } from './activity';
import type { Host } from './host';
import { Focus } from './input/focus';
import { meaningOf, type KeyPress } from './input/keyboard';
import { Latches } from './input/latches';
import { Pointer } from './input/pointer';
import { typeable } from './input/text-editing';
import { Painting } from './painting';
import { Session } from './session';
import type { View } from './view';

/** Keys that work on every screen. */
const SYSTEM_KEYS: Readonly<Record<string, Intent>> = { F1: OPEN_HELP, F4: EXIT, Index: EXIT };

/** Joins one program to one machine: input goes in, and views and pictures come out. */
export class Runtime {
  /** Stills everything that blinks. */
  reducedMotion = false;
  readonly session: Session;
  readonly latches = new Latches();
  readonly pointer = new Pointer({
    view: () => this.view(),
    send: (intent) => this.send(intent),
    skip: () => this.skipStills(),
    hasMenuButton: () => this.machine.hasMenuButton,
  });

  private readonly focus = new Focus();
  /** The one key whose repeats may type: a key held from before the field opened may not. */
  private typingKey: string | undefined;
  private isVisible = true;
  private cachedView: View | null = null;
  private painting: Painting;
  private blinksSince = 0;
  private nextBlink = Infinity;

  constructor(
    private readonly host: Host,
    machine: Machine,
  ) {
    this.session = new Session(host, machine, this.focus);
    this.painting = new Painting(machine);
  }

  get activity(): Activity | null {
    return this.session.activity;
  }

  get machine(): Machine {
    return this.session.machine;
  }

  /** False while the cabinet shows its front page. */
  get isOn(): boolean {
    return this.session.isOn;
  }

  /** Goes straight to a program, as an address does. */
  open(program: Program, link: Link | null, replay = false): void {
    this.session.open(program, link, replay);
    this.invalidate();
  }

  /** Goes back to a program's game, or to its title screen if no game is under way. */
  launch(program: Program, { boot = false } = {}): void {
    this.session.launch(program, boot ? 'boot' : null);
    this.invalidate();
  }

  /** Switches off, and forgets all that is not in the store. */
  reset(): void {
    this.session.reset();
    this.latches.clear();
    this.pointer.leave();
    this.invalidate();
  }

  setMachine(machine: Machine): void {
    if (machine === this.machine) return;
    this.pointer.leave();
    this.skipStills();
    this.session.setMachine(machine);
    this.latches.clear();
    this.painting = new Painting(machine);
    this.invalidate();
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.invalidate();
  }

  /** To be called when something outside has changed, such as another tab's scores. */
  invalidate(): void {
    this.cachedView = null;
    this.painting.spoil();
    this.activity?.setRunning(this.isVisible && this.session.isPlaying);
  }

  send(intent: Intent): void {
    this.session.send(intent);
    this.blinksSince = this.host.now();
    this.invalidate();
  }

  /** Returns whether the key was used. `typesItself` is for keys that a real `<input>` will get. */
  key(press: KeyPress, typesItself = false): boolean {
    if (!press.repeat && this.skipStills()) return true;
    this.tick();
    const systemIntent = SYSTEM_KEYS[press.key];
    if (systemIntent) this.send(systemIntent);
    else if (this.session.raiseProgram()) this.invalidate();
    return systemIntent !== undefined || this.obeyKey(press, typesItself);
  }

  /** A key of the keyboard on the machine's case, where modifiers are pressed first and stay down. */
  caseKey(key: string): void {
    const press = this.latches.take(key);
    this.invalidate();
    if (!press) return;
    const intent = press.switches
      ? this.machine.desktop.switchTo?.(key, this.session.disk)
      : undefined;
    if (intent) this.send(intent);
    else if (!press.switches) this.key(press);
  }

  /** The focused field has a new value, or its caret has moved. */
  edit(text: string, caret: number): void {
    const input = this.view().focused?.input;
    if (!input) return;
    const value = typeable(text);
    const isTooLong = value.length > Math.max(input.maxLength, input.value.length);
    if (isTooLong) this.host.perform(sound('refuse'));
    else this.focus.setCaret(text, caret);
    if (value !== input.value && !isTooLong) this.send(input.edit(value));
    this.blinksSince = this.host.now();
    this.invalidate();
  }

  /** Presses a part by its id, as assistive technology does. */
  press(id: string): void {
    const part = liveParts(this.view().scene).find((each) => each.id === id);
    if (part?.intent && !part.disabled) this.send(part.intent);
  }

  /** Catches up with the clock. */
  tick(): void {
    const { activity } = this;
    const now = this.host.now();
    if (this.session.stills.advance()) this.invalidate();
    if (!activity) return;
    const deadline = activity.deadline();
    const screen = this.cachedView?.screen;
    if (deadline && activity.hostTimeAt(deadline.at) <= now) this.send(deadline.intent);
    else if (screen && activity.hostTimeAt(screen.changesAt) <= now) {
      if (screen.changeCue) this.host.perform(sound(screen.changeCue));
      activity.saveClock();
      this.cachedView = null;
    } else if (Object.keys(screen?.buzzers ?? {}).length > 0) {
      // Keys stop being buzzers at a moment that changes no pixel.
      this.cachedView = null;
    }
  }

  /** The host's time at which to call `tick` and draw again; Infinity when the picture is still. */
  nextChange(): number {
    const { activity } = this;
    if (!this.isOn || !this.isVisible) return Infinity;
    const playTimes = [this.view().screen.changesAt, activity?.deadline()?.at];
    const hostTimes = playTimes.map((time) => activity?.hostTimeAt(time) ?? Infinity);
    return Math.min(this.nextBlink, this.session.stills.endsAt, ...hostTimes);
  }

  view(): View {
    if (this.cachedView) return this.cachedView;
    const shown = this.session.arrange(this.latches.down);
    return (this.cachedView = { ...shown, ...this.focus.resolve(shown.scene) });
  }

  picture(): Picture {
    const { painting, pointer } = this;
    const { width, height } = this.machine.display;
    const isBusy = this.session.stills.isDriveBusy;
    const picture = painting.paint(this.view(), {
      elapsed: this.reducedMotion ? null : this.host.now() - this.blinksSince,
      pressed: pointer.pressed,
      pointer: pointer.position ?? (isBusy ? { x: width / 2, y: height / 2 } : null),
      isBusy,
    });
    this.nextBlink = this.blinksSince + painting.nextBlink;
    return picture;
  }

  private skipStills(): boolean {
    const skipped = this.session.stills.skip();
    if (skipped) this.invalidate();
    return skipped;
  }

  private obeyKey(press: KeyPress, typesItself: boolean): boolean {
    const meaning = meaningOf(this.view(), press);
    if (!press.repeat) this.typingKey = meaning?.kind === 'edit' ? press.code : undefined;
    switch (meaning?.kind) {
      case undefined:
        return false;
      case 'idle':
        return true;
      case 'pastMenu':
        this.send(CLOSE_MENU);
        return this.obeyKey(press, false);
      case 'edit':
        if (press.repeat && press.code !== this.typingKey) return true;
        if (typesItself) return false;
        this.focus.moveTo(meaning.field.id);
        this.invalidate();
        this.edit(meaning.edit.text, meaning.edit.caret);
        return true;
      case 'intent':
        if (meaning.clearsFocus) this.focus.moveTo(null);
        this.send(meaning.intent);
        return true;
    }
  }
}

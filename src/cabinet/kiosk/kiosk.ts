import type { Machine } from '../../machines/machine';
import type { Address, Place } from '../../runtime/address';
import type { Host } from '../../runtime/host';
import { changeLock, isLocked, readLock } from '../../runtime/kiosk/lock';
import { readOptions } from '../../runtime/kiosk/options';
import { clearVisitor, forgetPlayers } from '../../runtime/kiosk/visitor';
import type { Runtime } from '../../runtime/runtime';
import { VISITORS_PREFIX } from '../../runtime/storage/keys';
import type { Store } from '../../runtime/storage/store';
import { setFullscreen } from '../page/fullscreen';
import type { Notices } from '../page/notices';
import { askToPersist } from '../storage/persistence';
import type { AttractLoop } from './attract/loop';
import { confine, keepAwake, keepFullscreen, refuseBrowsersKey } from './confinement';
import { IdleWarning, warningSeconds } from './idle-warning';
import { InputGate } from './input-gate';
import './kiosk.css';
import { OfficeDoor } from './office-door';

const CHECK_MS = 250;
const POINTER_REST_SECONDS = 3;
/** An operator needs time to read, but a panel that is left open must lock again. */
const LEAST_OFFICE_SECONDS = 120;
const FRONT_PAGE: Place = { program: null, machine: null, link: null };

export interface KioskHost {
  host: Host;
  runtime: Runtime;
  notices: Notices;
  goTo(place: Place): void;
  hidePointer(): void;
  /** The mode or the options have changed, or a panel has opened or closed. */
  changed(): void;
}

/** Whether the cabinet is a kiosk, and its round from one visitor to the next. */
export class Kiosk {
  readonly office: OfficeDoor;
  idleFromAddress: number | undefined;
  private readonly store: Store;
  private readonly warning = new IdleWarning();
  /** Counts only while there is no PIN. With one, the stored lock decides. */
  private isAskedFor = false;
  private running: AbortController | null = null;
  private attract: AttractLoop | null = null;
  private isResting = false;
  private lastInputAt = 0;
  /** Where each new visitor begins. */
  private start = FRONT_PAGE;

  constructor(private readonly cabinet: KioskHost) {
    const { host, notices, runtime } = cabinet;
    this.store = host.store;
    this.office = new OfficeDoor({
      host,
      notices,
      allows: (errand) => (errand === 'unlock' ? this.isLocked : !this.isOn),
      enterKiosk: () => this.enter(),
      leaveKiosk: () => this.leave(),
      restored: () => runtime.reset(),
      changed: () => cabinet.changed(),
    });
    new InputGate({
      observe: (event) => {
        if (!this.running) return;
        // A panel keeps its keys from every later listener, and a visitor can open the PIN's.
        if (this.office.isOpen) refuseBrowsersKey(event);
        keepFullscreen(event);
        this.office.observe(event);
      },
      rouse: () => this.rouse(),
    });
    document.body.append(this.warning.element);
  }

  get isOn(): boolean {
    return readLock(this.store)?.isShut ?? this.isAskedFor;
  }

  get isLocked(): boolean {
    return isLocked(this.store);
  }

  /** The machine that the attract loop is playing on. */
  get demonstrating(): Machine | undefined {
    return this.attract?.machine;
  }

  follow({ kiosk, idle, program, machine }: Address, isNewVisit: boolean): void {
    const hasPin = readLock(this.store) !== undefined;
    // After a reload the address is a visitor's doing, and in a locked kiosk it may be.
    if (isNewVisit && kiosk && program && !hasPin) this.start = { program, machine, link: null };
    this.idleFromAddress = hasPin ? undefined : idle;
    this.office.close();
    if (this.isLocked) return;
    // With no visitor at a game, the names in the records are the owner's.
    if (kiosk && this.store.keys(VISITORS_PREFIX).length === 0) forgetPlayers(this.store);
    this.setOn(kiosk);
  }

  leave(): void {
    this.start = FRONT_PAGE;
    this.idleFromAddress = undefined;
    this.setOn(false);
    this.cabinet.changed();
  }

  /** Catches up with `isOn`, which another tab may have changed. */
  update(): void {
    if (this.isOn === (this.running !== null)) return;
    this.office.close();
    this.rouse();
    this.running?.abort();
    this.running = this.isOn ? new AbortController() : null;
    document.body.classList.toggle('kiosk', this.isOn);
    if (this.running) this.run(this.running.signal);
    else setFullscreen(false);
  }

  private enter(): void {
    this.cabinet.runtime.reset();
    clearVisitor(this.store);
    this.setOn(true);
    setFullscreen(true);
    this.cabinet.changed();
  }

  private setOn(isOn: boolean): void {
    const lock = readLock(this.store);
    this.isAskedFor = isOn && !lock;
    if (lock && lock.isShut !== isOn) changeLock(this.store, { isShut: isOn });
  }

  private run(signal: AbortSignal): void {
    const timer = setInterval(() => this.checkIdleness(), CHECK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    this.lastInputAt = performance.now();
    confine(signal);
    keepAwake(signal);
    void askToPersist();
    // Fetched now, since the network may have gone by the time that it is needed.
    import('./attract/loop').catch(() => undefined);
  }

  /** Returns whether there was a warning or an attract loop to end. */
  private rouse(): boolean {
    if (!this.running) return false;
    const wasAway = this.isResting || this.warning.isShown;
    this.lastInputAt = performance.now();
    this.warning.hide();
    document.body.classList.remove('pointer-at-rest');
    if (this.isResting) {
      this.isResting = false;
      this.attract?.stop();
      this.cabinet.goTo(this.start);
    }
    return wasAway;
  }

  private checkIdleness(): void {
    if (this.isResting) return;
    const quiet = (performance.now() - this.lastInputAt) / 1000;
    const idle = this.idleFromAddress ?? readOptions(this.store).idleSeconds;
    const left = (this.office.isOpen ? Math.max(idle, LEAST_OFFICE_SECONDS) : idle) - quiet;
    if (quiet >= POINTER_REST_SECONDS) this.hidePointer();
    if (left <= 0) void this.rest();
    else if (left <= warningSeconds(idle) && !this.office.isOpen) this.warning.show(left);
  }

  private hidePointer(): void {
    if (document.body.classList.contains('pointer-at-rest')) return;
    document.body.classList.add('pointer-at-rest');
    // A machine with a mouse draws its own.
    this.cabinet.hidePointer();
  }

  private async rest(): Promise<void> {
    const { host, runtime, notices } = this.cabinet;
    this.isResting = true;
    this.warning.hide();
    this.office.close();
    notices.clear();
    runtime.reset();
    clearVisitor(this.store);
    this.cabinet.goTo(FRONT_PAGE);
    const { AttractLoop } = await import('./attract/loop');
    this.showAttract((this.attract ??= new AttractLoop(host)));
  }

  /** A visitor may have come while the loop was being fetched. */
  private showAttract(loop: AttractLoop): void {
    if (this.isResting) loop.start();
  }
}

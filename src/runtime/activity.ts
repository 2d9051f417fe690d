import type { Format } from '../common/format';
import type { Context, Link, Program, Update } from '../programs/program';
import type { Intent } from '../ui/intents';
import type { Area, Screen } from '../ui/screen';
import type { Host } from './host';
import { usualLabel } from './input/key-names';
import { allowsName } from './kiosk/name-filter';
import { filesFor } from './kiosk/offer';
import { optionsInForce } from './kiosk/options';
import { deleteFile, saveFile } from './storage/library';
import { changeRecords, readRecords, saveFormat, saveKey, type Save } from './storage/saves';

/** A clock that is only running is saved this often, so that a crash costs little of it. */
const CLOCK_SAVE_MS = 5000;

/** One program with its game in progress, its clock and its saving. */
export class Activity {
  state: unknown;
  /** The time of day at which the player left it. */
  suspendedAt: string | null = null;
  private readonly format: Format<Save>;
  private playTime = 0;
  private runningSince: number | null = null;
  private savedAt = 0;
  /** The save as this tab last read or wrote it. */
  private saved: Save | undefined;

  /** `replay` starts a linked game again if its save is of a finished one. */
  constructor(
    readonly program: Program,
    link: Link | null,
    private readonly host: Host,
    replay = false,
  ) {
    this.format = saveFormat(program);
    const saved = (this.saved = host.store.read(saveKey(program, link), this.format));
    if (saved && !(replay && link && program.progress(saved.state) === 'over')) {
      ({ state: this.state, playTime: this.playTime } = saved);
    } else {
      this.state = program.start(link, this.context());
    }
  }

  get link(): Link | null {
    return this.program.linkOf(this.state);
  }

  get progress(): ReturnType<Program['progress']> {
    return this.program.progress(this.state);
  }

  get isPaused(): boolean {
    return this.program.isPaused?.(this.state) ?? false;
  }

  get records(): unknown {
    const records = readRecords(this.host.store, this.program);
    const options = optionsInForce(this.host);
    return (options && this.program.inKiosk?.(records, options)) ?? records;
  }

  get now(): number {
    return this.playTime + (this.runningSince === null ? 0 : this.host.now() - this.runningSince);
  }

  isAt(link: Link | null): boolean {
    return saveKey(this.program, link) === saveKey(this.program, this.link);
  }

  setRunning(running: boolean): void {
    if (running === (this.runningSince !== null)) return;
    this.playTime = this.now;
    this.runningSince = running ? this.host.now() : null;
    if (!running) this.saveTime();
  }

  /** The host's time at a play time, or Infinity while the clock stands still. */
  hostTimeAt(playTime: number | undefined): number {
    if (playTime === undefined || this.runningSince === null) return Infinity;
    return this.runningSince + playTime - this.playTime;
  }

  enter(fromTitle: boolean): void {
    this.apply(this.program.enter(this.state, fromTitle, this.context()));
  }

  send(intent: Intent): void {
    this.apply(this.program.update(this.state, intent, this.context()));
  }

  view(area: Area): Screen {
    return this.program.view(this.state, area, this.context());
  }

  deadline(): { at: number; intent: Intent } | null {
    return this.program.deadline?.(this.state, this.context()) ?? null;
  }

  saveClock(): void {
    if (this.now - this.savedAt >= CLOCK_SAVE_MS) this.saveTime();
  }

  context(): Context<unknown> {
    const { host } = this;
    return {
      now: this.now,
      records: this.records,
      files: filesFor(host),
      today: () => host.today(),
      keyLabel: (code) => (host.keyLabel?.(code) ?? usualLabel(code)).toUpperCase(),
      isKiosk: host.isKiosk?.() ?? false,
      allowsName: (name) => allowsName(name, optionsInForce(host)),
      newSeed: () => host.newSeed(),
    };
  }

  private apply({
    state,
    effects = [],
    record,
    savedFile,
    deletedFile,
  }: Update<unknown, unknown>): void {
    const { program, host, link: lastLink } = this;
    const hasChanged = state !== this.state;
    this.state = state;
    if (savedFile) saveFile(host.store, savedFile);
    if (deletedFile !== undefined) deleteFile(host.store, deletedFile);
    if (record) changeRecords(host.store, program, record);
    const hasMoved = !this.isAt(lastLink);
    if (hasMoved && lastLink) host.store.remove(saveKey(program, lastLink));
    if (hasMoved && this.resumeUnderWay()) return;
    if (hasChanged) this.save();
    for (const effect of effects) host.perform(effect);
  }

  /** A game may lead to a link, such as the day's, that may have been begun already and must not start afresh. */
  private resumeUnderWay(): boolean {
    const saved = this.host.store.read(saveKey(this.program, this.link), this.format);
    if (!saved || this.program.progress(saved.state) !== 'underWay') return false;
    this.saved = saved;
    this.state = saved.state;
    this.playTime = this.savedAt = saved.playTime;
    if (this.runningSince !== null) this.runningSince = this.host.now();
    return true;
  }

  /** Time alone is no reason to write over what another tab has played since. */
  private saveTime(): void {
    const stored = this.host.store.read(saveKey(this.program, this.link), this.format);
    if (this.progress === 'underWay' && stored === this.saved) this.save();
  }

  private save(): void {
    this.savedAt = this.now;
    this.saved = { state: this.state, playTime: this.savedAt };
    this.host.store.write(saveKey(this.program, this.link), this.format, this.saved);
  }
}

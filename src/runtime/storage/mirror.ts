import { checksumOf } from '../../common/hash';
import {
  isLarge,
  setOrDelete,
  Shelved,
  type Backend,
  type Outcome,
  type Trouble,
  type WriteOptions,
} from './backend';
import {
  applied,
  journalEntry,
  markOf,
  merged,
  writesIn,
  type Changes,
  type Journal,
  type Write,
} from './waiting-writes';

/** How many large documents stay in memory. */
const MOST_FETCHED = 3;

/** What every tab shares. Transactions are whole, and end in the order in which they were asked for. */
export interface Database {
  /** Some documents, or with null all. One that is not wanted comes as an empty `Shelved`. */
  read(keys: readonly string[] | null, isWanted: (key: string) => boolean): Promise<Changes>;
  /** Makes changes that depend on the document which is under `key` at that moment. */
  amend(key: string, changesTo: (stored: unknown) => Changes): Promise<void>;
  replaceAll(documents: ReadonlyMap<string, unknown>, spared: readonly string[]): Promise<void>;
  /** Tells the other tabs, each of which then calls `refresh`. */
  announce(keys: readonly string[]): void;
}

export interface MirrorEvents {
  /** The documents have changed, or a write has ended. */
  changed(): void;
  committed(): void;
  /** Null once everything has been stored. Until then, `retry` is worth calling now and then. */
  troubled(trouble: Trouble | null): void;
}

interface Queue {
  writes: Write[];
  /** What the database holds: the last that it confirmed, or else what is being sent. */
  confirmed: unknown;
  sent?: unknown;
  isSending: boolean;
  trouble: Trouble | null;
}

function troubleOf(error: unknown): 'full' | 'blocked' {
  return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/**
 * A database's documents in memory, with this tab's writes laid over them. A write waits until it
 * is committed, and never replaces what another tab has stored since.
 */
export class Mirror implements Backend {
  readonly documents = new Map<string, unknown>();
  private readonly queues = new Map<string, Queue>();
  /** The large documents in memory, the longest unused first. */
  private readonly fetched = new Set<string>();
  private readonly fetches = new Map<string, Set<() => void>>();
  /** What an earlier page had not seen committed when it closed. */
  private readonly unfinished: ReadonlyMap<string, Write>;
  private isFetching = false;
  private isLoaded = false;
  private isReplacing = false;
  private readTrouble: Trouble | null = null;
  private reported: Trouble | null = null;

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly events: MirrorEvents,
  ) {
    this.unfinished = writesIn(journal);
  }

  /** Takes in what is stored under some keys, or under all. */
  async refresh(keys: readonly string[] | null = null): Promise<void> {
    try {
      const wanted = this.isLoaded ? keys : null;
      const stored = await this.database.read(wanted, (key) => !isLarge(key));
      if (wanted === null) this.readTrouble = null;
      this.takeIn(stored, wanted);
    } catch (error) {
      this.readTrouble = troubleOf(error);
    }
    this.report();
  }

  /** The first reading is taking long, and play begins without it. */
  goOnWithout(): void {
    if (!this.isLoaded) this.readTrouble ??= 'slow';
    this.report();
  }

  retry(): void {
    if (this.readTrouble && this.readTrouble !== 'slow') void this.refresh();
    for (const key of this.queues.keys()) void this.send(key);
    void this.fetchNext();
  }

  put(key: string, document: unknown, options: WriteOptions = {}): void {
    this.enqueue(key, { ...options, document, follows: this.marksOf(key) });
  }

  change(key: string, change: (stored: unknown) => unknown): void {
    this.enqueue(key, { change });
  }

  move(from: string, to: string): void {
    this.documents.set(to, new Shelved(this.held(from)));
    this.enqueue(from, { document: undefined, follows: this.marksOf(from), movesTo: to });
  }

  fetch(key: string, then?: () => void): void {
    if (this.isUnread(key)) {
      const waiting = this.fetches.get(key) ?? new Set();
      this.fetches.set(key, then ? waiting.add(then) : waiting);
      if (!this.readTrouble) void this.fetchNext();
      return;
    }
    if (this.fetched.delete(key)) this.fetched.add(key);
    then?.();
  }

  async readAll(): Promise<ReadonlyMap<string, unknown>> {
    const all = await this.database
      .read(null, () => true)
      .catch((error: unknown): Changes => {
        if ([...this.documents.keys()].some((key) => this.isUnread(key))) throw error;
        return new Map();
      });
    for (const [key, { writes }] of this.queues)
      for (const [each, document] of applied(writes, key, all.get(key)).changes)
        setOrDelete(all, each, document);
    // With the database out of reach, memory has all that there is.
    if (this.readTrouble === 'blocked' || this.reported === 'blocked')
      for (const key of this.documents.keys())
        if (!all.has(key)) setOrDelete(all, key, this.held(key));
    return all;
  }

  async replaceAll(
    documents: ReadonlyMap<string, unknown>,
    spared: readonly string[],
  ): Promise<void> {
    this.isReplacing = true;
    try {
      await this.database.replaceAll(documents, spared);
      for (const [key, { writes }] of this.queues) {
        if (spared.includes(key)) continue;
        this.close(key);
        for (const write of writes) if ('done' in write) write.done?.('overtaken');
      }
      this.database.announce([...new Set([...this.documents.keys(), ...documents.keys()])]);
      for (const key of this.documents.keys()) if (isLarge(key)) this.documents.delete(key);
      await this.refresh();
    } finally {
      this.isReplacing = false;
      this.retry();
    }
  }

  private held(key: string): unknown {
    const document = this.documents.get(key);
    return document instanceof Shelved ? document.document : document;
  }

  private isUnread(key: string): boolean {
    return this.documents.has(key) && this.held(key) === undefined;
  }

  private marksOf(key: string): number[] | null {
    return this.isUnread(key) ? null : [markOf(this.held(key))];
  }

  private hold(key: string, document: unknown): void {
    const isShelved = isLarge(key) && document !== undefined;
    setOrDelete(this.documents, key, isShelved ? new Shelved(document) : document);
    if (isShelved) this.makeRoomFor(key);
  }

  private makeRoomFor(key: string): void {
    this.fetched.delete(key);
    for (const old of [...this.fetched].slice(0, 1 - MOST_FETCHED)) {
      const shelved = this.documents.get(old);
      if (this.queues.has(old)) continue;
      if (shelved instanceof Shelved) shelved.document = undefined;
      this.fetched.delete(old);
    }
    this.fetched.add(key);
  }

  private takeIn(stored: Changes, keys: readonly string[] | null): void {
    const isFirst = !this.isLoaded;
    let hasChanged = isFirst;
    this.isLoaded = true;
    if (isFirst)
      for (const [key, write] of this.unfinished) this.queueOf(key).writes.unshift(write);
    for (const key of keys ??
      new Set([...this.documents.keys(), ...stored.keys(), ...this.queues.keys()])) {
      const document = stored.get(key);
      if (!(document instanceof Shelved)) hasChanged = this.overlay(key, document) || hasChanged;
      else if (!this.queues.has(key) && (keys !== null || !this.documents.has(key))) {
        this.documents.set(key, document);
        hasChanged = true;
      }
    }
    if (isFirst) this.retry();
    if (hasChanged) this.events.changed();
  }

  /** Lays the waiting writes over a stored document. Returns whether that is news. */
  private overlay(key: string, stored: unknown): boolean {
    const document = applied(this.queues.get(key)?.writes ?? [], key, stored).changes.get(key);
    const held = this.held(key);
    const isSame =
      this.documents.has(key) === (document !== undefined) &&
      (held === document || checksumOf(held) === checksumOf(document));
    if (!isSame) this.hold(key, document);
    return !isSame;
  }

  private queueOf(key: string): Queue {
    const queue = this.queues.get(key) ?? {
      writes: [],
      confirmed: this.held(key),
      isSending: false,
      trouble: null,
    };
    this.queues.set(key, queue);
    return queue;
  }

  private close(key: string): void {
    this.queues.delete(key);
    this.journal.write(key, null);
  }

  private enqueue(key: string, write: Write): void {
    const queue = this.queueOf(key);
    const document = 'change' in write ? write.change(this.held(key)) : write.document;
    queue.writes.push(write);
    this.hold(key, document);
    if (!isLarge(key) && !('movesTo' in write))
      this.journal.write(key, journalEntry([queue.confirmed, queue.sent], document));
    void this.send(key);
  }

  private async send(key: string): Promise<void> {
    const queue = this.queues.get(key);
    if (!queue || queue.isSending) return;
    const batch = [...(queue.writes = merged(queue.writes))];
    if (this.isReplacing) return;
    if (!this.isLoaded) {
      if (this.readTrouble === 'blocked') this.fail(batch, 'blocked');
      return;
    }
    let result = applied([], key, undefined);
    queue.isSending = true;
    queue.sent = this.held(key);
    try {
      await this.database.amend(key, (stored) => (result = applied(batch, key, stored)).changes);
    } catch (error) {
      queue.trouble = troubleOf(error);
      this.report();
      this.fail(batch, troubleOf(error));
      return;
    } finally {
      queue.isSending = false;
    }
    queue.trouble = null;
    if (result.overtaken.length === 0) queue.confirmed = result.changes.get(key);
    queue.writes.splice(0, batch.length);
    if (queue.writes.length === 0) this.close(key);
    this.database.announce([...result.changes.keys()]);
    const listeners = batch.filter((write) => 'document' in write).filter(({ done }) => done);
    const isNews = this.overlay(key, result.changes.get(key));
    for (const write of listeners)
      write.done?.(result.overtaken.includes(write) ? 'overtaken' : 'kept');
    this.report();
    this.events.committed();
    if (isNews || listeners.length > 0) this.events.changed();
    await this.send(key);
  }

  private fail(batch: readonly Write[], outcome: Outcome): void {
    for (const write of batch) {
      if (!('done' in write) || write.hasFailed) continue;
      write.hasFailed = true;
      write.done?.(outcome);
      this.events.changed();
    }
  }

  /** One at a time, so that counting the questions of twenty files never holds them all. */
  private async fetchNext(): Promise<void> {
    const [key] = this.fetches.keys();
    if (key === undefined || this.isFetching) return;
    this.isFetching = true;
    try {
      const document = (await this.database.read([key], () => true)).get(key);
      const shelved = this.documents.get(key);
      if (shelved instanceof Shelved && this.isUnread(key)) {
        shelved.document = document;
        if (document === undefined) this.documents.delete(key);
        this.makeRoomFor(key);
      }
    } catch (error) {
      this.readTrouble = troubleOf(error);
      this.report();
      return;
    } finally {
      this.isFetching = false;
    }
    const waiting = this.fetches.get(key) ?? [];
    this.fetches.delete(key);
    for (const then of waiting) then();
    this.events.changed();
    await this.fetchNext();
  }

  private report(): void {
    const troubled = [...this.queues.values()].find(({ trouble }) => trouble);
    const trouble = this.readTrouble ?? troubled?.trouble ?? null;
    if (trouble !== this.reported) this.events.troubled((this.reported = trouble));
  }
}

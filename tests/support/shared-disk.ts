import { setOrDelete, Shelved } from '../../src/runtime/storage/backend';
import { Mirror } from '../../src/runtime/storage/mirror';
import { Rig } from './rig';

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** One browser's database, as its tabs find it: slow, sometimes failing, and never out of order. */
export class SharedDisk {
  documents = new Map();
  /** The name of the error that each write now fails with. */
  failure = null;
  journal = new Map();
  reads = [];
  private transactions = [];
  private announcements = [];
  private tabs = new Set();

  /** A tab, not yet caught up with the disk. */
  connect() {
    const tab = { troubles: [], changed: () => undefined };
    const run = (work) =>
      new Promise((resolve, reject) => this.transactions.push({ tab, work, resolve, reject }));
    const write = (changes) => {
      if (this.failure) throw Object.assign(new Error(), { name: this.failure });
      for (const [key, document] of changes)
        setOrDelete(this.documents, key, structuredClone(document));
    };
    const copy = (key) => structuredClone(this.documents.get(key));
    tab.mirror = new Mirror(
      {
        read: (keys, isWanted) =>
          run(() => {
            const found = (keys ?? [...this.documents.keys()]).filter((key) =>
              this.documents.has(key),
            );
            this.reads.push(...found.filter(isWanted));
            return new Map(found.map((key) => [key, isWanted(key) ? copy(key) : new Shelved()]));
          }),
        amend: (key, changesTo) => run(() => write(changesTo(copy(key)))),
        replaceAll: (documents, spared) =>
          run(() => {
            const old = [...this.documents.keys()].filter((key) => !spared.includes(key));
            write([...old.map((key) => [key, undefined]), ...documents]);
          }),
        announce: (keys) => {
          for (const other of this.tabs) if (other !== tab) this.announcements.push([other, keys]);
        },
      },
      {
        entries: () => [...this.journal],
        write: (key, entry) => setOrDelete(this.journal, key, entry ?? undefined),
      },
      {
        changed: () => tab.changed(),
        committed: () => undefined,
        troubled: (trouble) => tab.troubles.push(trouble),
      },
    );
    this.tabs.add(tab);
    void tab.mirror.refresh();
    return tab;
  }

  /** A tab with a game in it. */
  async open(query, options = {}) {
    const tab = this.connect();
    await this.drain(false);
    const rig = new Rig(query, { ...options, backend: tab.mirror });
    tab.changed = () => rig.station.invalidate();
    return Object.assign(rig, { tab });
  }

  /** As a crash does: what was waiting for the page's reply is abandoned. */
  kill({ tab }) {
    this.tabs.delete(tab);
    this.transactions = this.transactions.filter((each) => each.tab !== tab);
  }

  async step() {
    const next = this.transactions.shift();
    try {
      next?.resolve(next.work());
    } catch (error) {
      next.reject(error);
    }
    await settle();
  }

  deliver() {
    for (const [tab, keys] of this.announcements.splice(0))
      if (this.tabs.has(tab)) void tab.mirror.refresh(keys);
  }

  async drain(isHeard = true) {
    do {
      await settle();
      while (this.transactions.length > 0) await this.step();
      if (isHeard) this.deliver();
    } while (this.transactions.length > 0);
  }

  /** Runs something that waits on the disk. */
  async finish(work) {
    await this.drain();
    return work;
  }
}

import { openDB, unwrap, type IDBPDatabase } from 'idb';
import { memoryBackend, type Backend } from '../../runtime/storage/store';
import { persistAfterSaving } from './persistence';

const NAME = 'retro-cabinet';
const DOCUMENTS = 'documents';
/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 4000;

export interface StorageEvents {
  /** Another tab has stored something. */
  changed(): void;
  failed(cause: 'blocked' | 'full'): void;
}

async function load(): Promise<{ database: IDBPDatabase; documents: Map<string, unknown> }> {
  const database = await openDB(NAME, 1, {
    upgrade: (created) => created.createObjectStore(DOCUMENTS),
  });
  const { store } = database.transaction(DOCUMENTS);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return { database, documents: new Map(keys.map((key, index) => [key as string, values[index]])) };
}

/** Undefined removes a document. */
type Changes = ReadonlyMap<string, unknown>;

/** Changes that depend on the document which is stored under `key` at that moment. */
interface Amendment {
  key: string;
  changesTo(stored: unknown): Changes;
}

/**
 * Makes all of the changes or none. Every move comes through here, so it goes without idb, whose
 * tables of wrappers never shrink.
 */
function transact(database: IDBDatabase, work: Changes | Amendment): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(DOCUMENTS, 'readwrite');
    const store = transaction.objectStore(DOCUMENTS);
    const finish = (changes: Changes): void => {
      try {
        for (const [key, document] of changes) {
          if (document === undefined) store.delete(key);
          else store.put(document, key);
        }
        // Without this, the write waits for a reply that a closing page may never handle.
        transaction.commit();
      } catch (error) {
        reject(error instanceof Error ? error : new Error('The write failed.'));
        transaction.abort();
      }
    };
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was abandoned.'));
    if ('changesTo' in work) {
      const reading = store.get(work.key);
      reading.onsuccess = () => finish(work.changesTo(reading.result));
    } else finish(work);
  });
}

/** Keeps documents in IndexedDB, or only in memory where the browser will not have them. */
export async function openStorage(events: StorageEvents): Promise<Backend> {
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const loaded = await Promise.race([load().catch(() => null), tooLate]);
  if (!loaded) {
    events.failed('blocked');
    return memoryBackend();
  }
  const { database, documents } = loaded;
  const memory = memoryBackend(documents);
  const tabs = new BroadcastChannel(NAME);
  const unwritten = new Map<string, number>();

  const stale = new Set<string>();

  /** Takes in what is stored, once this tab has no newer changes on their way. */
  async function reread(key: string): Promise<void> {
    const stored: unknown = await database.get(DOCUMENTS, key);
    if (unwritten.get(key)) {
      stale.add(key);
      return;
    }
    memory.put(key, stored);
    events.changed();
  }

  async function write(key: string, work: Changes | Amendment): Promise<void> {
    unwritten.set(key, (unwritten.get(key) ?? 0) + 1);
    try {
      await transact(unwrap(database), work);
      tabs.postMessage(key);
      persistAfterSaving(key);
    } finally {
      unwritten.set(key, (unwritten.get(key) ?? 1) - 1);
    }
    if (stale.delete(key)) await reread(key);
  }

  async function putAll(changes: Changes): Promise<void> {
    await transact(unwrap(database), changes);
    await memory.putAll(changes);
    for (const key of changes.keys()) tabs.postMessage(key);
  }

  const report = (error: unknown): void =>
    events.failed(
      error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
    );

  tabs.onmessage = ({ data }: MessageEvent<string>) => void reread(data).catch(report);

  return {
    documents,
    putAll,
    put(key, document) {
      memory.put(key, document);
      write(key, new Map([[key, document]])).catch(report);
    },
    change(key, change) {
      memory.change(key, change);
      write(key, { key, changesTo: (stored) => new Map([[key, change(stored)]]) }).catch(report);
    },
    move(from, to) {
      const changes = new Map([
        [to, documents.get(from)],
        [from, undefined],
      ]);
      memory.move(from, to);
      write(from, changes).catch(report);
    },
  };
}

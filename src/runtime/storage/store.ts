import * as v from 'valibot';
import type { Format } from '../../common/format';

/** Somewhere that keeps documents. Writing may finish later; `documents` is always up to date. */
export interface Backend {
  documents: Map<string, unknown>;
  /** Undefined removes the document. */
  put(key: string, document: unknown): void;
  /** Changes what is stored at that moment, which another tab may have written. */
  change(key: string, change: (stored: unknown) => unknown): void;
  /** Gives a document another key. If it cannot be stored there, it stays where it is. */
  move(from: string, to: string): void;
  /** Makes all of these changes or, rejecting, none. Undefined removes a document. */
  putAll(changes: ReadonlyMap<string, unknown>): Promise<void>;
}

export function memoryBackend(documents = new Map<string, unknown>()): Backend {
  const put = (key: string, document: unknown): void => {
    if (document === undefined) documents.delete(key);
    else documents.set(key, document);
  };
  return {
    documents,
    put,
    change: (key, change) => put(key, change(documents.get(key))),
    move(from, to) {
      put(to, documents.get(from));
      put(from, undefined);
    },
    putAll(changes) {
      for (const [key, document] of changes) put(key, document);
      return Promise.resolve();
    },
  };
}

export const DAMAGED_PREFIX = 'damaged/';

const ENVELOPE = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

type Opened<T> = { status: 'ok'; value: T } | { status: 'absent' | 'newer' | 'damaged' };

export function openDocument<T>(document: unknown, format: Format<T>): Opened<T> {
  if (document === undefined) return { status: 'absent' };
  const envelope = v.safeParse(ENVELOPE, document);
  if (!envelope.success) return { status: 'damaged' };
  if (envelope.output.version > format.version) return { status: 'newer' };
  const data = v.safeParse(format.schema, envelope.output.data);
  return data.success ? { status: 'ok', value: data.output } : { status: 'damaged' };
}

/** Versioned, validated documents. What cannot be read is never written over. */
export class Store {
  /** Each document's value, for as long as the backend holds the same document. */
  private readonly known = new Map<
    string,
    { document: unknown; value: unknown; isNewer: boolean }
  >();

  constructor(
    private readonly backend: Backend,
    private readonly notify: (message: string) => void,
  ) {}

  /** Every document as it is stored, unvalidated. */
  get documents(): ReadonlyMap<string, unknown> {
    return this.backend.documents;
  }

  has(key: string): boolean {
    return this.backend.documents.has(key);
  }

  keys(prefix: string): string[] {
    return [...this.backend.documents.keys()].filter((key) => key.startsWith(prefix));
  }

  read<T>(key: string, format: Format<T>): T | undefined {
    const document = this.backend.documents.get(key);
    const known = this.known.get(key);
    if (known && known.document === document) return known.value as T | undefined;
    const opened = openDocument(document, format);
    if (opened.status === 'damaged') {
      this.setAside(key);
      return undefined;
    }
    const isNewer = opened.status === 'newer';
    if (isNewer) {
      this.notify(
        'Some saved data is from a newer Retro Cabinet. It is left untouched, so changes to it will not be kept.',
      );
    }
    const value = opened.status === 'ok' ? opened.value : undefined;
    this.known.set(key, { document, value, isNewer });
    return value;
  }

  write<T>(key: string, format: Format<T>, value: T): void {
    this.read(key, format);
    if (!this.known.get(key)?.isNewer)
      this.backend.put(key, { version: format.version, data: value });
    this.remember(key, value);
  }

  change<T>(key: string, format: Format<T>, fallback: T, change: (value: T) => T): void {
    const value = change(this.read(key, format) ?? fallback);
    this.backend.change(key, (stored) => {
      const opened = openDocument(stored, format);
      if (opened.status === 'newer') return stored;
      return {
        version: format.version,
        data: change(opened.status === 'ok' ? opened.value : fallback),
      };
    });
    this.remember(key, value);
  }

  remove(key: string): void {
    if (this.known.get(key)?.isNewer) return;
    this.backend.put(key, undefined);
    this.known.delete(key);
  }

  putAll(changes: ReadonlyMap<string, unknown>): Promise<void> {
    return this.backend.putAll(changes);
  }

  private remember(key: string, value: unknown): void {
    const isNewer = this.known.get(key)?.isNewer ?? false;
    this.known.set(key, { document: this.backend.documents.get(key), value, isNewer });
  }

  private setAside(key: string): void {
    let copy = 1;
    while (this.has(`${DAMAGED_PREFIX}${copy}/${key}`)) copy++;
    this.backend.move(key, `${DAMAGED_PREFIX}${copy}/${key}`);
    this.known.delete(key);
    this.notify(
      'One saved record was damaged and has been set aside. Everything else is as you left it.',
    );
  }
}

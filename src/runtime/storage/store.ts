import * as v from 'valibot';
import type { Format } from '../../common/format';
import { DAMAGED_PREFIX, Shelved, type Backend, type WriteOptions } from './backend';

const ENVELOPE = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

type Opened<T> = { status: 'ok'; value: T } | { status: 'absent' | 'newer' | 'damaged' };

export function openDocument<T>(document: unknown, format: Format<T>): Opened<T> {
  if (document === undefined) return { status: 'absent' };
  const envelope = v.safeParse(ENVELOPE, document);
  if (!envelope.success) return { status: 'damaged' };
  if (envelope.output.version > format.version) return { status: 'newer' };
  // A schema's later checks rely on its earlier ones.
  const data = v.safeParse(format.schema, envelope.output.data, { abortEarly: true });
  return data.success ? { status: 'ok', value: data.output } : { status: 'damaged' };
}

/** Versioned, validated documents. What cannot be read is never written over. */
export class Store {
  /** Each document's value, for as long as the backend holds that document. */
  private readonly values = new WeakMap<object, unknown>();
  private readonly newer = new WeakSet<object>();

  constructor(
    readonly backend: Backend,
    private readonly notify: (message: string) => void,
    private readonly written: () => void = () => undefined,
  ) {}

  has(key: string): boolean {
    return this.backend.documents.has(key);
  }

  keys(prefix: string): string[] {
    return [...this.backend.documents.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Whether a document is still on the shelf, where `read` does not see it. */
  isUnread(key: string): boolean {
    return this.has(key) && this.documentAt(key) === undefined;
  }

  read<T>(key: string, format: Format<T>): T | undefined {
    const document = this.documentAt(key) as object;
    if (this.values.has(document)) return this.values.get(document) as T | undefined;
    const opened = openDocument(document, format);
    if (opened.status === 'damaged') this.setAside(key);
    if (opened.status === 'damaged' || opened.status === 'absent') return undefined;
    if (opened.status === 'newer') {
      this.newer.add(document);
      this.notify(
        'Some saved data is from a newer Retro Cabinet. It is left untouched, so changes to it will not be kept.',
      );
    }
    const value = opened.status === 'ok' ? opened.value : undefined;
    this.values.set(document, value);
    return value;
  }

  write<T>(key: string, format: Format<T>, value: T, options?: WriteOptions): void {
    const document = { version: format.version, data: value };
    if (this.isNewer(key, format)) {
      this.remember(key, value);
      options?.done?.('blocked');
      return;
    }
    this.values.set(document, value);
    this.backend.put(key, document, options);
    this.written();
  }

  change<T>(key: string, format: Format<T>, fallback: T, change: (value: T) => T): void {
    const value = change(this.read(key, format) ?? fallback);
    const before = this.documentAt(key);
    this.backend.change(key, (stored) => {
      const opened = openDocument(stored, format);
      if (opened.status === 'newer') return stored;
      const data =
        stored === before ? value : change(opened.status === 'ok' ? opened.value : fallback);
      return { version: format.version, data };
    });
    this.remember(key, value);
    this.written();
  }

  remove(key: string, format?: Format<unknown>, options?: WriteOptions): void {
    if (this.isNewer(key, format)) options?.done?.('blocked');
    else this.backend.put(key, undefined, options);
    this.written();
  }

  private documentAt(key: string): unknown {
    const document = this.backend.documents.get(key);
    return document instanceof Shelved ? document.document : document;
  }

  private isNewer(key: string, format?: Format<unknown>): boolean {
    if (format) this.read(key, format);
    return this.newer.has(this.documentAt(key) as object);
  }

  private remember(key: string, value: unknown): void {
    this.values.set(this.documentAt(key) as object, value);
  }

  private setAside(key: string): void {
    let copy = 1;
    while (this.has(`${DAMAGED_PREFIX}${copy}/${key}`)) copy++;
    this.backend.move(key, `${DAMAGED_PREFIX}${copy}/${key}`);
    this.notify(
      'One saved record was damaged and has been set aside. Everything else is as you left it.',
    );
  }
}

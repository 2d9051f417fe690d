import * as v from 'valibot';
import { checksumOf } from '../../common/hash';
import type { WriteOptions } from './backend';

/** Somewhere small that is written at once, so that a move outlives a page that dies before its commit. */
export interface Journal {
  entries(): [key: string, entry: string][];
  /** Null removes the entry. */
  write(key: string, entry: string | null): void;
}

/** An editor's file in hand may be far longer, and waits for the database. */
const LONGEST_ENTRY = 200_000;

const ENTRY = v.object({
  version: v.literal(1),
  data: v.object({ document: v.optional(v.unknown()), follows: v.array(v.number()) }),
});

/** `befores` are what the database may hold for the document to be still the latest. */
export function journalEntry(befores: readonly unknown[], document: unknown): string | null {
  if (JSON.stringify([document]).length > LONGEST_ENTRY) return null;
  return JSON.stringify({ version: 1, data: { document, follows: befores.map(markOf) } });
}

export function writesIn(journal: Journal): Map<string, Write> {
  const writes = new Map<string, Write>();
  for (const [key, entry] of journal.entries()) {
    try {
      const { document, follows } = v.parse(ENTRY, JSON.parse(entry)).data;
      writes.set(key, { document, follows });
    } catch {
      journal.write(key, null);
    }
  }
  return writes;
}

/** Undefined removes a document. */
export type Changes = Map<string, unknown>;

interface Replacement extends WriteOptions {
  document: unknown;
  /** The marks of what it was made from. It replaces nothing else; null replaces anything. */
  follows: readonly number[] | null;
  /** Where what it replaces is to be kept. */
  movesTo?: string;
  hasFailed?: boolean;
}

/** A write that the database has not yet committed. */
export type Write = Replacement | { change(stored: unknown): unknown };

const SAVE = v.object({ data: v.object({ state: v.unknown(), playTime: v.number() }) });

const marks = new WeakMap<object, number>();

/** Tells a document from any other. Two saves that differ only by their clocks are the same game. */
export function markOf(document: unknown): number {
  if (typeof document !== 'object' || document === null) return checksumOf(document);
  const mark =
    marks.get(document) ?? checksumOf(v.is(SAVE, document) ? document.data.state : document);
  marks.set(document, mark);
  return mark;
}

function isOvertaken({ document, follows, outranks }: Replacement, stored: unknown): boolean {
  if (stored === undefined || follows === null) return false;
  const mark = markOf(stored);
  return !follows.includes(mark) && mark !== markOf(document) && !outranks?.(stored);
}

/** What some writes make of a stored document, and which of them come too late. */
export function applied(
  writes: readonly Write[],
  key: string,
  stored: unknown,
): { changes: Changes; overtaken: Write[] } {
  const changes: Changes = new Map();
  const overtaken: Write[] = [];
  let document = stored;
  for (const write of writes) {
    if ('change' in write) document = write.change(document);
    else if (isOvertaken(write, document)) overtaken.push(write);
    else {
      if (write.movesTo !== undefined) changes.set(write.movesTo, document);
      document = write.document;
    }
  }
  return { changes: changes.set(key, document), overtaken };
}

/** Of a run of moves only the last need be stored, however long the database is away. */
export function merged(writes: readonly Write[]): Write[] {
  const result: Write[] = [];
  for (const write of writes) {
    const last = result.at(-1);
    const isSequel =
      last !== undefined &&
      'document' in last &&
      'document' in write &&
      [last.done, last.movesTo, write.movesTo].every((each) => each === undefined) &&
      write.follows?.includes(markOf(last.document)) === true;
    if (isSequel)
      result[result.length - 1] = { ...write, follows: last.follows, outranks: last.outranks };
    else result.push(write);
  }
  return result;
}

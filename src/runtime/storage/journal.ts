import * as v from 'valibot';
import { markOf, type Write } from './waiting-writes';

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

import * as v from 'valibot';
import type { Format } from '../../common/format';
import { datName } from '../../questions/file-names';
import {} from '../activity';
import { programNamed, PROGRAMS } from '../catalogue';
import { LOCK_KEY } from '../kiosk/lock';
import { OPTIONS_FORMAT, OPTIONS_KEY } from '../kiosk/options';
import { PLAYS_FORMAT, PLAYS_KEY } from '../kiosk/plays';
import { FILE_FORMAT, FILE_PREFIX } from './library';
import { recordsKey, savedProgramId, saveFormat } from './saves';
import { SETTINGS_FORMAT, SETTINGS_KEY } from './settings';
import { DAMAGED_PREFIX, openDocument, type Store } from './store';

export const LARGEST_BACKUP_BYTES = 200_000_000;

const KIND = 'retro-cabinet-backup';
const VERSION = 1;
const HEADER = v.object({
  kind: v.literal(KIND),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const BODY = v.object({
  made: v.pipe(v.string(), v.isoDate()),
  documents: v.array(v.strictTuple([v.string(), v.unknown()])),
});
/** For a document that this version has no use for, and only carries. */
const ANY_FORMAT: Format<unknown> = { version: Infinity, schema: v.unknown() };

const PROBLEMS = {
  foreign: 'That is not a Retro Cabinet backup, or it has been cut short.',
  newer: 'That backup holds data from a newer Retro Cabinet.',
  damaged: 'That backup is damaged.',
  newerHere: 'This browser holds data from a newer Retro Cabinet, which must not be replaced.',
  unwritten: 'The browser could not store the backup. Its storage may be full.',
};

export interface Backup {
  /** As YYYY-MM-DD. */
  made: string;
  documents: ReadonlyMap<string, unknown>;
}

function formatOf(key: string): Format<unknown> {
  if (key === SETTINGS_KEY) return SETTINGS_FORMAT;
  if (key === OPTIONS_KEY) return OPTIONS_FORMAT;
  if (key === PLAYS_KEY) return PLAYS_FORMAT;
  if (key.startsWith(FILE_PREFIX)) return FILE_FORMAT;
  const saved = programNamed(savedProgramId(key) ?? '');
  if (saved) return saveFormat(saved);
  return PROGRAMS.find((program) => recordsKey(program) === key)?.recordsFormat ?? ANY_FORMAT;
}

function statusOf(key: string, document: unknown): 'ok' | 'absent' | 'newer' | 'damaged' {
  if (key.startsWith(DAMAGED_PREFIX)) return 'ok';
  const name = key.slice(FILE_PREFIX.length);
  if (key === LOCK_KEY || (key.startsWith(FILE_PREFIX) && datName(name) !== name)) return 'damaged';
  return openDocument(document, formatOf(key)).status;
}

/** The lock stays with its computer: a short PIN could be worked out from a copy. */
function backedUp(store: Store): [string, unknown][] {
  return [...store.documents].filter(([key]) => key !== LOCK_KEY);
}

/** What was set aside as damaged may be anything, even something that JSON cannot hold. */
function asJson(entry: [string, unknown]): string[] {
  try {
    return [JSON.stringify(entry)];
  } catch {
    return [];
  }
}

/** One document to a line. A damaged one goes in as set aside, so that the rest can be restored. */
export function writeBackup(store: Store, made: string): string {
  const lines = backedUp(store).flatMap(([key, document]) =>
    asJson([statusOf(key, document) === 'damaged' ? `${DAMAGED_PREFIX}0/${key}` : key, document]),
  );
  return `{"kind":"${KIND}","version":${VERSION},"made":"${made}","documents":[\n${lines.join(',\n')}\n]}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseBackup(text: string): { backup: Backup } | { problem: string } {
  const json = parseJson(text);
  const header = v.safeParse(HEADER, json);
  if (!header.success) return { problem: PROBLEMS.foreign };
  if (header.output.version > VERSION) return { problem: PROBLEMS.newer };
  const body = v.safeParse(BODY, json);
  if (!body.success) return { problem: PROBLEMS.damaged };
  const { made, documents } = body.output;
  for (const [key, document] of documents) {
    const status = statusOf(key, document);
    if (status !== 'ok') return { problem: status === 'newer' ? PROBLEMS.newer : PROBLEMS.damaged };
  }
  return { backup: { made, documents: new Map(documents) } };
}

/** Replaces everything but the lock, or else nothing, and returns why not. */
export async function restoreBackup(store: Store, { documents }: Backup): Promise<string | null> {
  const present = backedUp(store);
  if (present.some(([key, document]) => statusOf(key, document) === 'newer'))
    return PROBLEMS.newerHere;
  const removals = present.map(([key]): [string, unknown] => [key, undefined]);
  try {
    await store.putAll(new Map([...removals, ...documents]));
    return null;
  } catch {
    return PROBLEMS.unwritten;
  }
}

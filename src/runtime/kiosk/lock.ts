import * as v from 'valibot';
import { wholeNumber, type Format } from '../../common/format';
import type { Store } from '../storage/store';

const hex = v.pipe(v.string(), v.regex(/^([0-9a-f]{2})+$/));
const secret = v.object({ salt: hex, rounds: wholeNumber(1, 10_000_000), hash: hex });
const SCHEMA = v.object({
  pin: secret,
  recoveryCode: secret,
  /** The kiosk has been entered, and not left by its panel. */
  isShut: v.boolean(),
  wrongTries: wholeNumber(0),
});

export type Secret = v.InferOutput<typeof secret>;
/** There is a lock only while there is a PIN. */
type Lock = v.InferOutput<typeof SCHEMA>;

export const LOCK_KEY = 'kiosk/lock';
const LOCK_FORMAT: Format<Lock> = { version: 1, schema: SCHEMA };

export function readLock(store: Store): Lock | undefined {
  return store.read(LOCK_KEY, LOCK_FORMAT);
}

export function writeLock(store: Store, lock: Lock): void {
  store.write(LOCK_KEY, LOCK_FORMAT, lock);
}

export function changeLock(store: Store, changes: Partial<Lock>): void {
  const lock = readLock(store);
  if (lock) store.change(LOCK_KEY, LOCK_FORMAT, lock, (stored) => ({ ...stored, ...changes }));
}

export function isLocked(store: Store): boolean {
  return readLock(store)?.isShut === true;
}

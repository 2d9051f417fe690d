import { changeLock, readLock, writeLock, type Secret } from '../../runtime/kiosk/lock';
import type { Store } from '../../runtime/storage/store';

export const PIN_PATTERN = /^\d{4,8}$/;
export const RECOVERY_DIGITS = 12;

const ROUNDS = 600_000;
const FREE_TRIES = 2;
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 300_000;

/** Browsers keep WebCrypto from a page that came over plain http from another computer. */
export function canHash(): boolean {
  return 'subtle' in crypto;
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function hashOf(digits: string, salt: string, iterations: number): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey('raw', encoder.encode(digits), 'PBKDF2', false, [
    'deriveBits',
  ]);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: encoder.encode(salt), iterations };
  return hex(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)));
}

async function conceal(digits: string): Promise<Secret> {
  const salt = hex(crypto.getRandomValues(new Uint8Array(16)));
  return { salt, rounds: ROUNDS, hash: await hashOf(digits, salt, ROUNDS) };
}

/** Returns the recovery code, which cannot be found out again. */
export async function setPin(store: Store, digits: string): Promise<string> {
  const code = crypto
    .getRandomValues(new Uint32Array(RECOVERY_DIGITS))
    .map((each) => each % 10)
    .join('');
  const [pin, recoveryCode] = await Promise.all([conceal(digits), conceal(code)]);
  if (!readLock(store)?.isShut)
    writeLock(store, { pin, recoveryCode, isShut: false, wrongTries: 0 });
  return code;
}

/** Checks PINs. The wait after wrong tries ignores the date, and starts again with the page. */
export class PinCheck {
  private lastTryAt = 0;

  /** `now` counts milliseconds from the loading of the page. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  get waitMs(): number {
    const excess = (readLock(this.store)?.wrongTries ?? 0) - FREE_TRIES;
    const wait = excess > 0 ? Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (excess - 1)) : 0;
    return Math.max(0, this.lastTryAt + wait - this.now());
  }

  async accepts(digits: string): Promise<boolean> {
    const lock = readLock(this.store);
    if (!lock || this.waitMs > 0) return false;
    // Counted as wrong until it proves right, so that a reload cannot take a try back.
    changeLock(this.store, { wrongTries: lock.wrongTries + 1 });
    this.lastTryAt = this.now();
    const { salt, rounds, hash } = digits.length === RECOVERY_DIGITS ? lock.recoveryCode : lock.pin;
    const isRight = (await hashOf(digits, salt, rounds)) === hash;
    if (isRight) changeLock(this.store, { wrongTries: 0 });
    return isRight;
  }
}

import type { Latch } from '../../machines/machine';
import { usualCode, type KeyPress } from './keyboard';

const LATCHES: readonly Latch[] = ['Diamond', 'Square', 'CapsLock'];

/** Diamond and square hold for the next key; caps lock until it is pressed again. */
export class Latches {
  down: readonly Latch[] = [];

  /** The press that a key makes, or null if it only moves a latch. */
  take(key: string): (KeyPress & { switches: boolean }) | null {
    const was = this.down;
    const latch = LATCHES.find((each) => each === key);
    const kept = was.filter(
      (each) => each !== latch && (each === 'CapsLock' || latch === 'CapsLock'),
    );
    this.down = latch && !was.includes(latch) ? [...kept, latch] : kept;
    if (latch) return null;
    const isLetter = /^[a-z]$/i.test(key);
    return {
      key: isLetter && was.includes('CapsLock') ? key.toUpperCase() : key,
      code: usualCode(key),
      command: was.includes('Diamond'),
      switches: was.includes('Square'),
    };
  }
}

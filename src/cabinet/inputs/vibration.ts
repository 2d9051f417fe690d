import type { Port } from '../../runtime/snapshot';
import type { Cue } from '../../ui/cues';
import { canVibrateDevice } from '../tools/hardware';

export interface Vibration {
  /** Milliseconds on, off, on and so forth. A pad runs for their sum. */
  pattern: readonly number[];
  /** Of a pad's motors, from 0 to 1. */
  strength: number;
  /** The one seat whose pad should feel it. */
  seat?: number;
}

/** Two people on one phone can feel whose buzz it was. */
const VIBRATIONS: Readonly<Partial<Record<Cue, Vibration>>> = {
  buzzFirst: { pattern: [90], strength: 0.8, seat: 0 },
  buzzSecond: { pattern: [40, 40, 40], strength: 0.8, seat: 1 },
  right: { pattern: [25, 70, 25], strength: 0.35 },
  wrong: { pattern: [240], strength: 1 },
  win: { pattern: [50, 60, 50, 60, 200], strength: 0.6 },
  lose: { pattern: [420], strength: 1 },
};

/** Calls `vibrate` for each buzz and verdict of a game that someone is playing, muted or not. */
export function onVibration(port: Port, vibrate: (vibration: Vibration) => void): void {
  port.subscribe(({ isOn, settings, kiosk }, effects) => {
    if (!isOn || !settings.vibration || kiosk.phase === 'attract') return;
    for (const effect of effects) {
      const vibration = effect.type === 'sound' && VIBRATIONS[effect.cue];
      if (vibration) vibrate(vibration);
    }
  });
}

export function addDeviceVibration(port: Port): void {
  onVibration(port, ({ pattern }) => {
    const { facts } = port.snapshot();
    if (canVibrateDevice(facts) && !facts.hasPad) navigator.vibrate([...pattern]);
  });
}

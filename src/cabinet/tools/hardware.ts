import type { PageFacts } from '../../runtime/snapshot';

/** A page that is insecure, or framed without leave, has no pads. */
export function connectedPads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

/** Firefox and many pads have none. */
export function motorOf(pad: Partial<Gamepad> | null | undefined): GamepadHapticActuator | null {
  return pad?.vibrationActuator ?? null;
}

/** An iPhone has no `vibrate`, and a desktop's does nothing. */
export function canVibrateDevice({ isTouch }: Pick<PageFacts, 'isTouch'>): boolean {
  return isTouch && 'vibrate' in navigator;
}

export function canVibrate(facts: PageFacts): boolean {
  return canVibrateDevice(facts) || connectedPads().some((pad) => motorOf(pad) !== null);
}

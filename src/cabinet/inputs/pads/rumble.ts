import { motorOf } from '../../tools/hardware';
import type { Vibration } from '../vibration';

/** `seated` gives each seat's slot. A pad that plays alone feels every buzz, whichever side it has. */
export function rumble(
  { pattern, strength, seat }: Vibration,
  seated: ReadonlyMap<number, number>,
  pads: readonly (Gamepad | null)[],
): void {
  const duration = pattern.reduce((sum, each) => sum + each, 0);
  for (const [own, slot] of seated) {
    if (seat !== undefined && seat !== own && seated.size > 1) continue;
    motorOf(pads.find((pad) => pad?.index === slot))
      ?.playEffect('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => undefined);
  }
}

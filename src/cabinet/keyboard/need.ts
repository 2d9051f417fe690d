import type { Size } from '../../display/geometry';
import type { PageFacts } from '../../runtime/snapshot';

/** A smaller window is taken for a phone, which has a keyboard of its own. */
const LEAST_LARGE_SIDE = 640;

interface Devices {
  isTouch: boolean;
  isKiosk: boolean;
  hasPad: boolean;
}

/** For an open field. One that can be left alone waits to be chosen, unless a mouse has asked. */
export function needsKeyboard(
  { isTouch, hasPad, wantsKeyboard }: Pick<PageFacts, 'isTouch' | 'hasPad' | 'wantsKeyboard'>,
  isOptional: boolean,
  isChosen: boolean,
): boolean {
  return isTouch || hasPad ? !isOptional || isChosen : wantsKeyboard;
}

/** A kiosk is set up on its own touch screen, whose system may offer no keyboard. */
export function needsPanelKeyboard(
  { isTouch, isKiosk, hasPad }: Devices,
  isForOperator: boolean,
  window: Size,
): boolean {
  const isLarge = Math.min(window.width, window.height) >= LEAST_LARGE_SIDE;
  return hasPad || (isTouch && (isKiosk || (isForOperator && isLarge)));
}

import type { Size } from '../../../display/geometry';
import type { Machine } from '../../../machines/machine';

const FINGER = 44;

/** About how much of the window a screen has once its case is round it. */
const SCREEN_SHARE = 0.6;

/** A smaller window is taken for a phone, which has a keyboard of its own. */
const LEAST_LARGE_SIDE = 640;

interface Devices {
  isTouch: boolean;
  isKiosk: boolean;
  hasPad: boolean;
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

export function fitsWideKeyboard(width: number): boolean {
  return width > 10.5 * FINGER;
}

/** Whether a row of the machine's text, which is its smallest target, is thinner than a finger. */
export function isTooSmall({ display, area }: Machine, window: Size): boolean {
  const scale = Math.min(
    window.width / (display.width * display.pixelAspect),
    window.height / display.height,
  );
  return area.cell.height * scale * SCREEN_SHARE < FINGER;
}

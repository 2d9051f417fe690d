import type { Offer } from '../../runtime/kiosk/offer';
import type { Runtime } from '../../runtime/runtime';
import type { Controls } from '../page/controls';
import { KeyboardOffer } from './keyboard-offer';
import type { Pads } from './pads/pads';
import type { Deck } from './touch/deck';

/** Sent to the window for input that has no event of its own. Cancelling it uses the input up. */
export const PAD_INPUT = 'padinput';

export interface InputsHost {
  runtime: Runtime;
  controls: Controls;
  /** The element that holds the machine and the strip. */
  player: HTMLElement;
  offer(): Offer;
  isKiosk(): boolean;
  /** To be called after anything is sent to the runtime. */
  changed(): void;
}

export interface Inputs {
  /** False while a finger or a pad is in use. */
  hasKeys(): boolean;
  /** To be called after every change. */
  update(): void;
}

/** Touch controls, gamepads and keys for a mouse. */
export function addInputs(host: InputsHost): Inputs {
  const coarse = matchMedia('(pointer: coarse)');
  let isTouch = coarse.matches;
  let isTyping = false;
  let hasKeys = !isTouch;
  let deck: Deck | undefined;
  let pads: Pads | undefined;
  const keyboardOffer = new KeyboardOffer(() => void loadDeck());
  host.player.append(keyboardOffer.element);
  const update = (): void => {
    const { runtime } = host;
    const hasPad = pads?.isInUse ?? false;
    if (hasKeys !== (!hasPad && (!isTouch || isTyping))) {
      hasKeys = !hasKeys;
      runtime.invalidate();
    }
    keyboardOffer.update(runtime.isOn && !isTouch && !hasPad ? runtime.view() : null);
    deck?.update({ isTouch, isKiosk: host.isKiosk(), hasPad }, keyboardOffer.isTaken);
    // The twin, on which the cursor lies, is brought up to date after this.
    if (pads) queueMicrotask(() => pads?.update());
  };
  const loadDeck = async (): Promise<void> => {
    const { Deck } = await import('./touch/deck');
    deck ??= new Deck(host);
    update();
  };
  const loadPads = async (): Promise<void> => {
    const [{ Pads }] = await Promise.all([import('./pads/pads'), loadDeck()]);
    pads ??= new Pads(host, () => dispatchEvent(new Event(PAD_INPUT, { cancelable: true })));
  };
  // As the finger lifts, so that the machine does not move from under it.
  addEventListener('pointerup', ({ pointerType, target }) => {
    const isOnStage = target instanceof Element && target.closest('.stage') !== null;
    const wasTouch = isTouch;
    if (pointerType === 'touch') isTouch = true;
    else if (isOnStage) isTouch = coarse.matches;
    if (pointerType === 'touch') isTyping = false;
    if (isTouch !== wasTouch) void loadDeck().then(() => host.changed());
  });
  // A phone's own keyboard gives no places for its keys.
  addEventListener('keydown', ({ code }) => (isTyping ||= code !== ''), { capture: true });
  addEventListener('gamepadconnected', () => void loadPads());
  if (isTouch) void loadDeck();
  if (connectedPads().some(Boolean)) void loadPads();
  return { update, hasKeys: () => hasKeys };
}

/** A page that is insecure, or framed without leave, has no pads. */
export function connectedPads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

import { isSameData } from '../../common/equal';
import type { PageFacts, Port } from '../../runtime/snapshot';
import { liveParts } from '../../ui/scene';
import { actionButton, setAttributes, svg } from '../tools/dom';
import './keyboard-offer.css';

const NAME = 'On-screen keyboard';
const OUTLINE = 'M2.5 6h19v12h-19zM6 9.5h.2M10 9.5h.2M14 9.5h.2M18 9.5h.2M7.5 14.5h9';

/** A button that lies over a corner of the stage while a field is open, for a mouse with no keys. */
function addKeyboardOffer(port: Port, player: HTMLElement): void {
  const isTaken = (): boolean => port.snapshot().facts.wantsKeyboard;
  const take = (wantsKeyboard: boolean): void =>
    void port.dispatch({ type: 'page', facts: { wantsKeyboard } });
  const offer = actionButton(
    () => take(!isTaken()),
    { class: 'keyboard-offer', 'aria-label': NAME, title: NAME, tabindex: '-1', hidden: true },
    svg(
      'svg',
      { viewBox: '0 0 24 24', class: 'icon', 'aria-hidden': 'true' },
      svg('path', { d: OUTLINE }),
    ),
  );
  // The focus stays with the field.
  offer.addEventListener('mousedown', (event) => event.preventDefault());
  // The keyboard lasts from one field to the next, until it is put away or a real key types.
  addEventListener('keyup', ({ key }) => isTaken() && key.length === 1 && take(false));
  player.append(offer);
  port.subscribe(({ isOn, view, facts }) => {
    const isWanted =
      isOn && !facts.isTouch && !facts.hasPad && liveParts(view.scene).some(({ input }) => input);
    setAttributes(offer, { hidden: !isWanted, 'aria-pressed': String(facts.wantsKeyboard) });
  });
}

/** Tells the runtime whether a finger or a keyboard is in use, and brings in the pads. */
export function addDevices(port: Port, player: HTMLElement): void {
  const coarse = matchMedia('(pointer: coarse)');
  const report = (facts: Partial<PageFacts>): void => {
    const known = port.snapshot().facts;
    if (!isSameData({ ...known, ...facts }, known)) port.dispatch({ type: 'page', facts });
  };
  report({ isTouch: coarse.matches });
  // As the finger lifts, so that the machine does not move from under it.
  addEventListener('pointerup', ({ pointerType, target }) => {
    if (pointerType === 'touch') report({ isTouch: true, isTyping: false });
    else if (target instanceof Element && target.closest('.stage'))
      report({ isTouch: coarse.matches });
  });
  // A phone's own keyboard gives no places for its keys.
  addEventListener('keydown', ({ code }) => code !== '' && report({ isTyping: true }), {
    capture: true,
  });
  addKeyboardOffer(port, player);
  let pads: Promise<void> | undefined;
  const loadPads = (): void =>
    void (pads ??= import('./pads/pads').then(({ addPads }) => addPads(port)));
  addEventListener('gamepadconnected', loadPads);
  if (connectedPads().some(Boolean)) loadPads();
}

/** A page that is insecure, or framed without leave, has no pads. */
export function connectedPads(): (Gamepad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

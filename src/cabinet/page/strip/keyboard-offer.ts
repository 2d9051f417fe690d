import type { Port } from '../../../runtime/snapshot';
import { liveParts } from '../../../ui/scene';
import { actionButton, element, setAttributes } from '../../tools/dom';
import { icon } from '../../tools/icons';

const NAME = 'On-screen keyboard';

/** A button that shows while a field is open, for a mouse with no keys. */
export function keyboardOffer(port: Port): HTMLElement {
  const isTaken = (): boolean => port.snapshot().facts.wantsKeyboard;
  const take = (wantsKeyboard: boolean): void =>
    void port.dispatch({ type: 'page', facts: { wantsKeyboard } });
  const offer = actionButton(
    () => take(!isTaken()),
    { class: 'keyboard-offer', 'aria-label': NAME, title: NAME, tabindex: '-1', hidden: true },
    icon('keyboard'),
    element('span', {}, 'Keyboard'),
  );
  // The focus stays with the field.
  offer.addEventListener('mousedown', (event) => event.preventDefault());
  // The keyboard lasts from one field to the next, until it is put away or a real key types.
  addEventListener('keyup', ({ key }) => isTaken() && key.length === 1 && take(false));
  port.subscribe(({ isOn, view, facts }) => {
    const isWanted =
      isOn && !facts.isTouch && !facts.hasPad && liveParts(view.scene).some(({ input }) => input);
    setAttributes(offer, { hidden: !isWanted, 'aria-pressed': String(facts.wantsKeyboard) });
  });
  return offer;
}

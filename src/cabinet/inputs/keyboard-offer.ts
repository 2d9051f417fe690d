import type { View } from '../../runtime/view';
import { liveParts } from '../../ui/scene';
import { actionButton, setAttributes } from '../dom';
import { svg } from '../page/svg';
import './keyboard-offer.css';

const NAME = 'On-screen keyboard';
const OUTLINE = 'M2.5 6h19v12h-19zM6 9.5h.2M10 9.5h.2M14 9.5h.2M18 9.5h.2M7.5 14.5h9';

/** A button that lies over a corner of the stage while a field is open, for a mouse with no keys. */
export class KeyboardOffer {
  /** Lasts from one field to the next, until it is put away or a real key types. */
  isTaken = false;
  readonly element: HTMLElement;

  constructor(toggled: () => void) {
    const take = (isTaken: boolean): void => {
      this.isTaken = isTaken;
      toggled();
    };
    this.element = actionButton(
      () => take(!this.isTaken),
      { class: 'keyboard-offer', 'aria-label': NAME, title: NAME, tabindex: '-1', hidden: true },
      svg(
        'svg',
        { viewBox: '0 0 24 24', class: 'icon', 'aria-hidden': 'true' },
        svg('path', { d: OUTLINE }),
      ),
    );
    // The focus stays with the field.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    addEventListener('keyup', ({ key }) => {
      if (this.isTaken && key.length === 1) take(false);
    });
  }

  /** `view` is null where nothing is to be offered. */
  update(view: View | null): void {
    const hasField = view !== null && liveParts(view.scene).some(({ input }) => input);
    setAttributes(this.element, { hidden: !hasField, 'aria-pressed': String(this.isTaken) });
  }
}

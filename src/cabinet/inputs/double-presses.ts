import { rect } from '../../display/geometry';
import { DoublePresses } from '../../runtime/input/stale-presses';

/** How far a hand may wander in a double click or tap, in CSS pixels. */
const REACH = { mouse: 10, finger: 30 };
const CONTROLS = 'button, a, summary, label, input, select, textarea, [data-press], [data-repeats]';
/** Fields and lists have their own meanings for a second click. */
const REPEATING = 'label, input, select, textarea, [data-repeats]';
const TICK = 'input[type=checkbox]';
const SEQUELS = ['mousedown', 'pointerup', 'mouseup', 'click'] as const;

function refuse(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/**
 * Holds the page's own controls to the runtime's rule that a double press is one press. What is on
 * the machine's screen is left to the runtime. To be called before any other listener is added.
 */
export function mergeDoublePresses(): void {
  const doubles = new DoublePresses();
  let isRefusing = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });
  listen('pointerdown', (event) => {
    const { target, clientX: x, clientY: y, button } = event;
    isRefusing = false;
    if (button !== 0 || !(target instanceof Element)) return;
    const tick = target.closest('label')?.querySelector(TICK);
    const control = target.closest('#screen') ?? target.closest(CONTROLS);
    // A control that is not yet enabled may be hammered until it is.
    const isLive = control !== null && !control.matches(':disabled');
    const box = isLive ? control.getBoundingClientRect() : rect(0, 0, 0, 0);
    const press = {
      by: { at: { x, y }, reach: event.pointerType === 'mouse' ? REACH.mouse : REACH.finger, box },
      repeats: !tick && control?.matches(REPEATING),
    };
    isRefusing = doubles.isSecond(press, performance.now());
    if (isRefusing) refuse(event);
  });
  for (const type of SEQUELS)
    listen(type, (event) => {
      // A click with no pointer behind it comes from a key, a pad or assistive technology.
      if (isRefusing && !(type === 'click' && event.detail === 0)) refuse(event);
    });
  listen('input', ({ target }) => {
    if (!(target instanceof Element && target.matches(TICK))) doubles.forget();
  });
  listen('keydown', (event) => {
    const { key, target } = event;
    const control =
      target instanceof Element && !target.closest('#screen') && target.closest('button');
    if (!control || (key !== 'Enter' && key !== ' ')) doubles.forget();
    else if (doubles.isSecond({ by: key, repeats: control.matches(REPEATING) }, performance.now()))
      refuse(event);
  });
}

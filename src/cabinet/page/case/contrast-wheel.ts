import { clamp } from '../../../common/lists';
import type { Port } from '../../../runtime/snapshot';
import { element, setAttributes } from '../../tools/dom';
import type { Widget } from '../../tools/watch';

/** In hundredths of the wheel's travel. */
const STEP = 5;
const KEY_TURNS: Readonly<Record<string, number>> = {
  ArrowUp: STEP,
  ArrowRight: STEP,
  ArrowDown: -STEP,
  ArrowLeft: -STEP,
  PageUp: 4 * STEP,
  PageDown: -4 * STEP,
  End: 100,
  Home: -100,
};
/** A drag of this many times the wheel's height turns it from end to end. */
const TRAVEL = 2;

export function contrastWheel(port: Port): Widget {
  const wheel = element('span', {
    class: 'wheel',
    role: 'slider',
    tabindex: '0',
    title: 'Contrast',
    'aria-label': 'Contrast',
    'aria-orientation': 'vertical',
  });
  let value = NaN;
  let grip: { y: number; value: number } | null = null;
  const turnTo = (wanted: number): void => {
    const next = Math.round(clamp(wanted, 0, 100));
    if (next !== value) port.dispatch({ type: 'settings', changes: { contrast: next / 100 } });
  };
  wheel.addEventListener('pointerdown', ({ button, clientY, pointerId }) => {
    if (button !== 0) return;
    wheel.setPointerCapture(pointerId);
    grip = { y: clientY, value };
  });
  wheel.addEventListener('pointermove', ({ clientY }) => {
    if (grip) turnTo(grip.value + (100 * (grip.y - clientY)) / (TRAVEL * wheel.offsetHeight));
  });
  wheel.addEventListener('lostpointercapture', () => (grip = null));
  // A touchpad sends many small movements, and a mouse a few large ones.
  const roll = ({ deltaY }: WheelEvent): void =>
    turnTo(value - Math.sign(deltaY) * Math.min(STEP, Math.ceil(Math.abs(deltaY) / 10)));
  wheel.addEventListener('wheel', roll, { passive: true });
  wheel.addEventListener('keydown', (event) => {
    const turn = KEY_TURNS[event.key];
    if (turn === undefined) return;
    event.preventDefault();
    turnTo(value + turn);
  });
  return {
    element: wheel,
    update({ settings }) {
      value = Math.round(settings.contrast * 100);
      setAttributes(wheel, { 'aria-valuenow': String(value) });
      wheel.style.setProperty('--turn', String(value));
    },
  };
}

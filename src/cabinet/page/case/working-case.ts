import type { Body } from '../../../machines/body';
import type { Controls, Widget } from '../controls';
import { placeWithin } from '../place';
import { CaseKeyboard } from './case-keyboard';
import { casePicture } from './case-picture';
import { contrastWheel } from './contrast-wheel';

/** A case whose keys, wheel and lights work. */
export function workingCase(body: Body, controls: Controls): Widget {
  const { element, keys } = casePicture(body);
  const keyboard = new CaseKeyboard(keys, (key) => controls.pressKey(key));
  const wheel = body.contrastWheel && contrastWheel(controls);
  if (wheel && body.contrastWheel) {
    placeWithin(wheel.element, body.contrastWheel, body.size);
    element.append(wheel.element);
  }
  // The focus stays with the screen.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return {
    element,
    update(state) {
      element.classList.toggle('drive-busy', state.isDriveBusy);
      keyboard.setLatched(state.latched);
      wheel?.update(state);
    },
  };
}

import type { Rect } from '../../display/geometry';
import { bodyOf } from '../../machines/bodies';
import type { Body } from '../../machines/body';
import { element, setChildren } from '../dom';
import { glassAspect } from '../glass/projection';
import { workingCase } from './case/working-case';
import type { Controls, PageState, Widget } from './controls';
import { fit } from './fit';

/** On whole device pixels, so that the browser never resamples the canvas. */
function position({ style }: HTMLElement, box: Rect): void {
  const snapped = (length: number): string =>
    `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
  style.left = snapped(box.x);
  style.top = snapped(box.y);
  style.width = snapped(box.width);
  style.height = snapped(box.height);
}

/** Fits the screen, and its case if there is room, into what the strip leaves. */
export function stage(screen: HTMLElement, controls: Controls): Widget {
  const shell = element('div', { class: 'shell' });
  const holder = element('div', { class: 'stage' }, screen, shell);
  const cases = new Map<Body, Widget>();
  let present: PageState | undefined;

  const caseFor = (body: Body): Widget => {
    const made = cases.get(body) ?? workingCase(body, controls);
    cases.set(body, made);
    return made;
  };
  const arrange = (): void => {
    if (!present?.isOn) return;
    const { machine, settings } = present;
    const body = bodyOf(machine);
    const { width, height } = holder.getBoundingClientRect();
    const places = fit(
      { width, height },
      glassAspect(machine.display),
      settings.screenOnly ? null : body,
    );
    const scale = (places.body?.width ?? 0) / body.size.width;
    position(screen, places.screen);
    holder.style.setProperty('--corner', `${body.screenRadius * scale}px`);
    holder.style.setProperty('--glow', body.setting.glow);
    holder.classList.toggle('cased', places.body !== null);
    if (places.body) position(shell, places.body);
    setChildren(shell, places.body ? [caseFor(body).element] : []);
    cases.get(body)?.update(present);
  };
  new ResizeObserver(arrange).observe(holder);

  return {
    element: holder,
    update(state) {
      const isSame =
        state.isOn === present?.isOn &&
        state.machine === present.machine &&
        state.settings.screenOnly === present.settings.screenOnly;
      present = state;
      if (isSame) cases.get(bodyOf(state.machine))?.update(state);
      else arrange();
    },
  };
}

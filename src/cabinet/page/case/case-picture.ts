import type { Body, Key, Light } from '../../../machines/body';
import { element } from '../../dom';
import { svg } from '../svg';
import { keyCap } from './key-cap';

export interface CasePicture {
  element: HTMLElement;
  keys: ReadonlyMap<Key, SVGElement>;
}

function light({ shows, box, colour }: Light): SVGElement {
  return svg('rect', { ...box, rx: 1, color: colour, class: `light light-${shows}` });
}

/** A case with its keys and lights. Assistive technology has the real keyboard, and sees none of it. */
export function casePicture(body: Body): CasePicture {
  const keys = new Map(body.keys.map((key) => [key, keyCap(key)]));
  const parts = svg(
    'svg',
    { viewBox: `0 0 ${body.size.width} ${body.size.height}`, 'aria-hidden': 'true' },
    ...keys.values(),
    ...body.lights.map(light),
  );
  const artwork = element('img', { src: body.artwork, alt: '', draggable: 'false' });
  return { element: element('span', { class: 'case' }, artwork, parts), keys };
}

import type { Body, Key, Light } from '../../machines/body';
import { element, svg } from './dom';

function light({ shows, box, colour }: Light): SVGElement {
  return svg('rect', { ...box, rx: 1, color: colour, class: `light light-${shows}` });
}

/** A case with its keys and lights. Assistive technology has the real keyboard, and sees none of it. */
export function casePicture(body: Body): {
  element: HTMLElement;
  keys: ReadonlyMap<Key, SVGElement>;
} {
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

const LINE_HEIGHT = 10.5;
const DEPTH = 2.5;

function legend({ key, shifted, words, symbol, caps: [cap] }: Key): SVGElement[] {
  const [x, y] = [cap.x + cap.width / 2, cap.y + cap.height / 2];
  if (symbol) return [svg('path', { d: symbol, transform: `translate(${x} ${y})` })];
  if (words) {
    const top = y + 3 - ((words.length - 1) * LINE_HEIGHT) / 2;
    return words.map((word, line) =>
      svg('text', { class: 'word', x, y: top + line * LINE_HEIGHT }, word),
    );
  }
  if (!shifted) return [];
  const lower = { x: x - 8, y: y + 11 };
  if (shifted === key.toUpperCase()) return [svg('text', lower, shifted)];
  return [svg('text', lower, key), svg('text', { x: x + 8, y: y - 3 }, shifted)];
}

/** A key's side, which stays still, and its top, which sinks. */
function keyCap(key: Key): SVGElement {
  const shapes = (name: string, down: number): SVGElement[] =>
    key.caps.map((cap) => svg('rect', { ...cap, y: cap.y + down, rx: 3, class: name }));
  return svg(
    'g',
    { class: 'key', 'data-key': key.key, 'data-repeats': '' },
    ...shapes('side', DEPTH),
    svg('g', { class: 'top' }, ...shapes('edge', -0.8), ...shapes('face', 0), ...legend(key)),
  );
}

import { range } from '../../../common/lists';
import { rect, type Rect, type Size } from '../../../display/geometry';
import type { Ink } from '../../../ui/inks';
import { unitOf } from '../../../ui/layout';
import type { ArtNode, Brush } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent } from '../state';
import type { Ending } from './show';

/** Where the palette cycles, these chase each other round, and every bevel glitters with them. */
export const BULB_INKS: readonly Ink[] = ['tileLight', 'tileDark', 'firstLight'];
const PITCH = 14;

export interface Sign extends Ending {
  /** How far through its arrival each letter is, from 0 to 1. */
  arrived?(index: number): number;
  /** How many places the lit bulbs have moved on. */
  chase?: number;
}

/** The sign over a game that has ended. A win has bulbs round it. */
export function drawBanner(brush: Brush, size: Size, area: Area, sign: Sign): void {
  const { isWon, headline, line, chase = 0 } = sign;
  const { across, down } = unitOf(area);
  const { width, height } = size;
  const [tall, small] = [area.layout === 'page' ? 14 * down : area.cell.height, area.cell.height];
  brush.fill(rect(0, 0, width, height), isWon ? 'firstDark' : 'shadow');
  const hasHeadline = height >= tall;
  const hasLine = !hasHeadline || height >= tall + small + down;
  const gap = height >= tall + small + 12 * down ? 3 * down : down;
  const content = (hasHeadline ? tall : 0) + (hasLine ? small + (hasHeadline ? gap : 0) : 0);
  const top = (height - content) >> 1;
  if (top >= 3 * down)
    for (const index of range(Math.floor(width / (8 * across))))
      for (const [y, way] of [
        [down, -1],
        [height - 3 * down, 1],
      ] as const) {
        const bulb = rect((8 * index + 2) * across, y, 4 * across, 2 * down);
        const ink = BULB_INKS.at((index + way * chase) % BULB_INKS.length);
        brush.fill(bulb, isWon && ink ? ink : 'dim');
      }
  const fits = (text: string): boolean => text.length * area.cell.width <= width;
  if (hasLine && fits(line))
    brush.small(rect(0, top + content - small, width, small), line, 'shine');
  if (!hasHeadline) return;
  const left = (width - headline.length * PITCH * across) >> 1;
  if (left < 0) {
    if (fits(headline)) brush.small(rect(0, top, width, tall), headline, isWon ? 'tile' : 'shine');
    return;
  }
  for (const index of range(headline.length)) {
    const share = sign.arrived?.(index) ?? 1;
    const y = Math.round(top * share);
    const place = rect(left + index * PITCH * across, y, PITCH * across, tall);
    if (share > 0)
      brush.large(place, headline.charAt(index), isWon && share === 1 ? 'tile' : 'shine');
  }
}

export function bannerNode(ending: Ending, name: string, box: Rect, area: Area): ArtNode<Intent> {
  const draw = (brush: Brush): void => drawBanner(brush, box, area, ending);
  return { kind: 'art', id: 'banner', rect: box, name, draw };
}

/** Empty, and in nobody's way. Confetti falls in it, over whatever is there. */
export function airNode(box: Rect): ArtNode<Intent> {
  return {
    kind: 'art',
    id: 'air',
    rect: box,
    name: '',
    covers: () => false,
    draw: () => undefined,
  };
}

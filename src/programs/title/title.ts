/*
 * A program's title is its tune and a picture that lives for as long as the tune does. The picture
 * is a function of time, and its last moment is the still. Neither is needed to play, so each
 * program keeps them apart, in title.ts and tune.ts, and they are fetched later.
 */

import type { Rect } from '../../display/geometry';
import type { Unit } from '../../ui/layout';
import { progress, type Motion } from '../../ui/motion';
import type { Brush } from '../../ui/nodes';
import type { Area } from '../../ui/screen';
import type { Tune } from '../../ui/tune';

/** Where and when a title's picture is drawn. */
export interface Show {
  /** The program's name, in capitals. */
  name: string;
  area: Area;
  unit: Unit;
  /** A strip has no scenery, and its slow panel lets things appear but not travel. */
  isStrip: boolean;
  /** All of the picture. Fills are cut off at its edges, but text must keep inside. */
  stage: Rect;
  logo: Rect;
  /** Under the logo: 24 units high on a page, and 14 on a strip. */
  emblem: Rect;
  /** Milliseconds since the title came. */
  time: number;
  /** Milliseconds until it rests. */
  left: number;
}

export interface Title {
  tune: Tune;
  /** What a page's hardware does while the lettering comes in. */
  opening: Pick<Motion, 'entrance' | 'cycles'>;
  /** Goes by under the instructions, followed by the credit. */
  scrollText?: string;
  draw(brush: Brush, show: Show): void;
}

/** How far something has got on its way, from 0 to 1. On a strip it is there or not. */
export function travelled({ time, isStrip }: Show, start: number, milliseconds: number): number {
  const share = progress(time, start, milliseconds);
  return isStrip ? Math.floor(share) : share;
}

/** The height of something dropped, from 1 to 0, with one bounce. */
export function bounced(share: number): number {
  const LANDS = 0.6;
  if (share < LANDS) return 1 - (share / LANDS) ** 2;
  return 0.12 * Math.sin(((share - LANDS) / (1 - LANDS)) * Math.PI);
}

/** How far across the logo a glint is, which sets out at every `periodMs`, and not in the last. */
export function glintAt({ time, left, isStrip }: Show, periodMs: number): number | undefined {
  const since = time % periodMs;
  const crossingMs = isStrip ? 2200 : 900;
  const isOut = time >= periodMs && since < crossingMs && since + left > crossingMs;
  return isOut ? since / crossingMs : undefined;
}

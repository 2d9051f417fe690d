import { clamp, itemAt, range, wrapAround } from '../../common/lists';
import { bottom, rect, right, type Point, type Rect, type Size } from '../../display/geometry';
import { PEG_INKS, type Ink } from '../../ui/inks';
import { unitOf, type Unit } from '../../ui/layout';
import type { Brush } from '../../ui/nodes';
import type { Area } from '../../ui/screen';

export type LetteringStyle = 'block' | 'italic' | 'pegs';

const GRID = { width: 4, height: 6 };

/**
 * Each letter's pen strokes. A point is two digits, across and down, on a 0-4 by 0-6 grid.
 * Slopes are all 45 degrees, since pegs stand only where a stroke crosses a point of the grid.
 */
const LETTERS: Readonly<Record<string, string>> = {
  A: '06 01 10 30 41 46, 04 44',
  B: '00 30 41 42 33 44 45 36 06 00, 03 33',
  C: '41 30 10 01 05 16 36 45',
  D: '00 30 41 45 36 06 00',
  E: '40 00 06 46, 03 33',
  F: '40 00 06, 03 33',
  G: '41 30 10 01 05 16 36 45 43 23',
  H: '00 06, 40 46, 03 43',
  I: '10 30, 20 26, 16 36',
  J: '20 40 45 36 16 05',
  K: '00 06, 03 13, 40 13 46',
  L: '00 06 46',
  M: '06 00 22 40 46',
  N: '06 00, 01 45, 40 46',
  O: '10 30 41 45 36 16 05 01 10',
  P: '06 00 30 41 42 33 03',
  Q: '10 30 41 44 26 16 05 01 10, 24 46',
  R: '06 00 30 41 42 33 03, 23 45 46',
  S: '41 30 10 01 02 13 33 44 45 36 16 05',
  T: '00 40, 20 26',
  U: '00 05 16 36 45 40',
  V: '00 04 26 44 40',
  W: '00 06 24 46 40',
  X: '00 01 45 46, 40 41 05 06',
  Y: '00 01 23 41 40, 23 26',
  Z: '00 40 41 05 06 46',
  0: '10 30 41 45 36 16 05 01 10, 05 41',
  1: '11 20 26, 16 36',
  2: '01 10 30 41 42 06 46',
  3: '01 10 30 41 42 33 44 45 36 16 05, 23 33',
  4: '00 03 14 44, 40 46',
  5: '40 00 02 32 43 45 36 16 05',
  6: '30 10 01 05 16 36 45 44 33 03',
  7: '00 40 41 23 26',
  8: '13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33',
  9: '16 36 45 41 30 10 01 02 13 43',
  '-': '13 33',
};

type Segment = readonly [Point, Point];

function segmentsOf(letter: string): Segment[] {
  return (LETTERS[letter]?.split(', ') ?? []).flatMap((stroke) => {
    const points = stroke.split(' ').map((pair) => ({ x: Number(pair[0]), y: Number(pair[1]) }));
    return points.slice(1).map((to, index): Segment => [points[index] ?? to, to]);
  });
}

function distanceTo([from, to]: Segment, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = clamp(along, 0, 1);
  return Math.hypot(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

interface Dab {
  box: Rect;
  ink: Ink;
  /** It is of the letter itself, and not of its outline or shadow. */
  isFace?: boolean;
}

/** One place in a line of lettering. */
interface Place {
  index: number;
  count: number;
  size: Size;
  unit: Unit;
}

const LAMP_INKS = PEG_INKS.filter((ink) => ink !== 'white');
const HOLES = range(GRID.width + 1).flatMap((x) => range(GRID.height + 1).map((y) => ({ x, y })));

function pegAt({ x, y }: Point, { index, count, size, unit }: Place): Rect {
  const across = Math.floor(size.width / (count * (GRID.width + 2)));
  const down = Math.floor(size.height / (GRID.height + 1));
  const left = Math.floor((size.width - (count * (GRID.width + 2) - 1) * across) / 2);
  const top = Math.floor((size.height - (GRID.height + 1) * down) / 2);
  const column = index * (GRID.width + 2) + x;
  return rect(left + column * across, top + y * down, across, down - unit.down);
}

/** Rows of pegs, which take their colour as they are drawn. */
function pegLetter(character: string, place: Place): Dab[] {
  const segments = segmentsOf(character);
  const { across, down } = place.unit;
  return HOLES.filter((peg) => segments.some((segment) => distanceTo(segment, peg) < 0.1))
    .map((peg) => pegAt(peg, place))
    .flatMap((box): Dab[] => {
      const peg: Dab = { box, ink: 'text', isFace: true };
      if (box.width < 4) return [peg];
      return [peg, { box: { ...box, width: across, height: down }, ink: 'shine' }];
    });
}

/** Which pixels the pen covers, and the columns that they lie in. It is worked out in units. */
function penMask(
  character: string,
  { index, count, size, unit: { across, down } }: Place,
  slant: number,
  depth: number,
): { isFace: (x: number, y: number) => boolean; columns: number[] } {
  const height = size.height / down - depth - 2;
  const lean = Math.ceil(slant * height);
  const pitch = Math.min(height - 4, Math.floor((size.width / across - depth - lean - 2) / count));
  const radius = Math.max(2, Math.round(pitch / 4) / 2 + 0.5);
  const scale = {
    x: (pitch - 2 - 2 * radius) / GRID.width,
    y: (height - 2 * radius) / GRID.height,
  };
  const margin = Math.round((size.width / across - pitch * count - depth - lean) / 2) + 1;
  const left = margin + index * pitch;
  const place = ({ x, y }: Point): Point => ({ x: radius + x * scale.x, y: radius + y * scale.y });
  const segments = segmentsOf(character).map(([from, to]): Segment => [place(from), place(to)]);
  const first = (left - 1) * across;
  const columns = range((pitch + lean + depth) * across, first);
  const covered = range(size.height).map((row) =>
    columns.map((column) => {
      const y = (row + 0.5) / down - 1;
      const point = { x: (column + 0.5) / across - left - slant * (height - y), y };
      return segments.some((segment) => distanceTo(segment, point) <= radius);
    }),
  );
  return { isFace: (x, y) => covered[y]?.[x - first] === true, columns };
}

/** A solid letter: banded metal, a dark outline, and a side that falls away to the lower right. */
function solidLetter(character: string, place: Place, slant: number): Dab[] {
  const { size, unit } = place;
  const { across, down } = unit;
  const depth = size.height > 30 * down ? 4 : 2;
  const { isFace, columns } = penMask(character, place, slant, depth);
  const [sides, edge] = [range(depth, 1), [-1, 0, 1]];
  const inkAt = (x: number, y: number): Ink | null => {
    if (isFace(x, y)) {
      const band = y / (size.height - depth * down) + (y % 2) * 0.09;
      if (!isFace(x, y - down)) return 'shine';
      return band < 0.36 ? 'tileLight' : band < 0.78 ? 'tile' : 'tileDark';
    }
    if (edge.some((dy) => edge.some((dx) => isFace(x + dx * across, y + dy * down))))
      return 'shadow';
    return sides.some((step) => isFace(x - step * across, y - step * down)) ? 'first' : null;
  };
  const runs: Dab[] = [];
  for (const y of range(size.height))
    for (const x of columns) {
      const [ink, last] = [inkAt(x, y), runs.at(-1)];
      if (last?.ink === ink && last.box.y === y && right(last.box) === x) last.box.width++;
      else if (ink) runs.push({ box: rect(x, y, 1, 1), ink, isFace: isFace(x, y) });
    }
  return stacked(runs);
}

/** Joins each run to a like one above it, since a moving title fills them all in every frame. */
function stacked(runs: readonly Dab[]): Dab[] {
  const lowest = new Map<string, Rect>();
  return runs.filter(({ box, ink }) => {
    const key = [box.x, box.width, ink].join();
    const above = lowest.get(key);
    const joins = above !== undefined && bottom(above) === box.y;
    if (joins) above.height++;
    else lowest.set(key, box);
    return !joins;
  });
}

const drawn = new Map<string, Dab[]>();

function dabsOf(character: string, style: LetteringStyle, place: Place): Dab[] {
  const { index, count, size, unit } = place;
  const key = [character, style, index, count, size.width, size.height, unit.across, unit.down];
  const dabs =
    drawn.get(key.join()) ??
    (style === 'pegs'
      ? pegLetter(character, place)
      : solidLetter(character, place, style === 'italic' ? 0.25 : 0));
  drawn.set(key.join(), dabs);
  return dabs;
}

/** How one letter differs from its place in the word. */
export interface LetterPose extends Partial<Point> {
  character?: string;
  /** A peg letter takes the colour of the one so many places along. */
  inkShift?: number;
  /** Its face is as dark as its outline. */
  isSolid?: boolean;
}

interface Life {
  at?: Point;
  /** Null for a letter that is not there yet. */
  pose?(index: number): LetterPose | null;
  /** How far a slanting band of light has crossed the faces, from 0 to 1. */
  glint?: number | undefined;
}

export function drawLettering(
  brush: Brush,
  text: string,
  style: LetteringStyle,
  size: Size,
  area: Area,
  life: Life = {},
): void {
  const unit = unitOf(area);
  const { at = { x: 0, y: 0 }, glint } = life;
  // A strip's faces are blank already, so its glint is a shade.
  const light = area.layout === 'strip' ? 'shadow' : 'shine';
  const [band, slope] = [14 * unit.across, unit.across / unit.down / 2];
  // One box serves for every fill, or each frame would leave thousands to be collected.
  const dab = rect(0, 0, 0, 0);
  for (const index of range(text.length)) {
    const pose = life.pose ? life.pose(index) : {};
    if (!pose) continue;
    const place = { index, count: text.length, size, unit };
    const [left, top] = [at.x + (pose.x ?? 0), at.y + (pose.y ?? 0)];
    const lamp = itemAt(LAMP_INKS, wrapAround(index + (pose.inkShift ?? 0), LAMP_INKS.length));
    const face = style === 'pegs' ? lamp : pose.isSolid ? 'shadow' : undefined;
    for (const { box, ink, isFace } of dabsOf(pose.character ?? text.charAt(index), style, place)) {
      dab.x = left + box.x;
      dab.y = top + box.y;
      dab.width = box.width;
      dab.height = box.height;
      brush.fill(dab, isFace ? (face ?? ink) : ink);
      if (!isFace || glint === undefined) continue;
      for (let row = box.y; row < bottom(box); row++) {
        const start = Math.round(glint * (size.width + 3 * band) - band - row * slope);
        const from = Math.max(box.x, start);
        const to = Math.min(right(box), start + band);
        if (from < to) brush.fill(rect(left + from, top + row, to - from, 1), light);
      }
    }
  }
}

/** The empty holes of the board that peg lettering stands in. */
export function drawPegBoard(brush: Brush, text: string, box: Rect, area: Area, ink: Ink): void {
  const unit = unitOf(area);
  for (const index of range(text.length))
    for (const hole of HOLES) {
      const peg = pegAt(hole, { index, count: text.length, size: box, unit });
      const [x, y] = [box.x + peg.x + unit.across, box.y + peg.y + unit.down];
      brush.fill(rect(x, y, 2 * unit.across, 2 * unit.down), ink);
    }
}

import { clamp, itemAt, range } from '../../common/lists';
import { rect, type Point, type Rect, type Size } from '../../display/geometry';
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
}

/** Rows of pegs, a colour to each letter. */
function pegLettering(text: string, size: Size, unit: Unit): Dab[] {
  const across = Math.floor(size.width / (text.length * (GRID.width + 2)));
  const down = Math.floor(size.height / (GRID.height + 1));
  const left = Math.floor((size.width - (text.length * (GRID.width + 2) - 1) * across) / 2);
  const inks = PEG_INKS.filter((ink) => ink !== 'white');
  return range(text.length).flatMap((index) => {
    const segments = segmentsOf(text.charAt(index));
    const ink = itemAt(inks, index % inks.length);
    return range(GRID.width + 1)
      .flatMap((x) => range(GRID.height + 1).map((y) => ({ x, y })))
      .filter((peg) => segments.some((segment) => distanceTo(segment, peg) < 0.1))
      .flatMap(({ x, y }): Dab[] => {
        const box = rect(
          left + (index * (GRID.width + 2) + x) * across,
          y * down,
          across,
          down - unit.down,
        );
        if (across < 4) return [{ box, ink }];
        const shade = rect(box.x + unit.across, box.y + unit.down, box.width, box.height);
        const glint = { ...box, width: unit.across, height: unit.down };
        return [
          { box: shade, ink: 'shadow' },
          { box, ink },
          { box: glint, ink: 'shine' },
        ];
      });
  });
}

/** Which pixels the pen covers. It is worked out in units, and sampled at every pixel. */
function penMask(
  text: string,
  size: Size,
  { across, down }: Unit,
  slant: number,
  depth: number,
): (point: Point) => boolean {
  const height = size.height / down - depth - 2;
  const lean = Math.ceil(slant * height);
  const pitch = Math.min(
    height - 4,
    Math.floor((size.width / across - depth - lean - 2) / text.length),
  );
  const radius = Math.max(2, Math.round(pitch / 4) / 2 + 0.5);
  const scale = {
    x: (pitch - 2 - 2 * radius) / GRID.width,
    y: (height - 2 * radius) / GRID.height,
  };
  const left = Math.round((size.width / across - pitch * text.length - depth - lean) / 2) + 1;
  const place = ({ x, y }: Point): Point => ({ x: radius + x * scale.x, y: radius + y * scale.y });
  const letters = range(text.length).map((index) =>
    segmentsOf(text.charAt(index)).map(([from, to]): Segment => [place(from), place(to)]),
  );
  const covered = range(size.height).map((row) =>
    range(size.width).map((column) => {
      const y = (row + 0.5) / down - 1;
      const x = (column + 0.5) / across - left - slant * (height - y);
      const point = { x: x % pitch, y };
      return letters[Math.floor(x / pitch)]?.some(
        (segment) => distanceTo(segment, point) <= radius,
      );
    }),
  );
  return ({ x, y }) => covered[y]?.[x] === true;
}

/** Solid letters: banded metal, a dark outline, and a side that falls away to the lower right. */
function solidLettering(text: string, size: Size, unit: Unit, slant: number): Dab[] {
  const { across, down } = unit;
  const depth = size.height > 30 * down ? 4 : 2;
  const isFace = penMask(text, size, unit, slant, depth);
  const inkAt = (x: number, y: number): Ink | null => {
    if (isFace({ x, y })) {
      const band = y / (size.height - depth * down) + ((x + y) % 2) * 0.07;
      if (!isFace({ x, y: y - down })) return 'shine';
      return band < 0.36 ? 'tileLight' : band < 0.78 ? 'tile' : 'tileDark';
    }
    const isOutline = [-down, 0, down].some((dy) =>
      [-across, 0, across].some((dx) => isFace({ x: x + dx, y: y + dy })),
    );
    if (isOutline) return 'shadow';
    return range(depth, 1).some((step) => isFace({ x: x - step * across, y: y - step * down }))
      ? 'first'
      : null;
  };
  return range(size.height).flatMap((y) =>
    range(size.width).flatMap((x): Dab[] => {
      const ink = inkAt(x, y);
      return ink ? [{ box: rect(x, y, 1, 1), ink }] : [];
    }),
  );
}

const drawn = new Map<string, Dab[]>();

export function drawLettering(
  brush: Brush,
  text: string,
  style: LetteringStyle,
  size: Size,
  area: Area,
): void {
  const unit = unitOf(area);
  const key = [text, style, size.width, size.height, unit.across, unit.down].join();
  const dabs =
    drawn.get(key) ??
    (style === 'pegs'
      ? pegLettering(text, size, unit)
      : solidLettering(text, size, unit, style === 'italic' ? 0.25 : 0));
  drawn.set(key, dabs);
  for (const { box, ink } of dabs) brush.fill(box, ink);
}

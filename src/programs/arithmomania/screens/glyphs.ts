import { itemAt } from '../../../common/lists';
import { centred, inset, rect, type Rect } from '../../../display/geometry';
import type { Ink } from '../../../ui/inks';
import { unitOf } from '../../../ui/layout';
import type { Brush } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';

/** Three dots by five, since no machine has a face small enough. The first says that there are more. */
const FIGURES = [
  '... .#. ### .#. ...',
  '.#. ##. .#. .#. ###',
  '##. ..# .#. #.. ###',
  '##. ..# .#. ..# ##.',
  '#.# #.# ### ..# ..#',
  '### #.. ##. ..# ##.',
  '.## #.. ### #.# ###',
  '### ..# .#. .#. .#.',
  '### #.# ### #.# ###',
  '### #.# ### ..# ##.',
];
const TICK = '.......## ......### .....###. ##..###.. ######... .####.... ..##.....';
/** Not a cross, which would read as times. */
const UNEQUAL = '......#.. ######### ....##... ....#.... ...##.... ######### ..#......';

/** As many marks as lie between the brackets of a strip's cell. */
const MOST_IN_A_ROW = 6;

function drawDots(brush: Brush, box: Rect, dots: string, ink: Ink, area: Area): void {
  const { across, down } = unitOf(area);
  const rows = dots.split(' ');
  const { x, y } = centred(
    { width: itemAt(rows, 0).length * across, height: rows.length * down },
    box,
  );
  rows.forEach((row, top) => {
    for (const { index, 0: run } of row.matchAll(/#+/g))
      brush.fill(rect(x + index * across, y + top * down, run.length * across, down), ink);
  });
}

/** A tick or a not-equals sign: on a page, on a badge, which grows to its full `size` of 1. */
export function drawVerdict(
  brush: Brush,
  box: Rect,
  isTrue: boolean,
  area: Area,
  ink: Ink,
  size = 1,
): void {
  const dots = isTrue ? TICK : UNEQUAL;
  if (area.layout === 'strip' || area.isMonochrome) {
    drawDots(brush, area.layout === 'strip' ? { ...box, height: 7 } : box, dots, ink, area);
    return;
  }
  const { across, down } = unitOf(area);
  const badge = centred(
    {
      width: Math.min(box.width, Math.round(13 * size) * across),
      height: Math.min(box.height, Math.round(11 * size) * down),
    },
    box,
  );
  for (const part of [inset(badge, across, 0), inset(badge, 0, down)])
    brush.fill(part, isTrue ? 'good' : 'bad');
  if (size === 1) drawDots(brush, badge, dots, 'shadow', area);
}

/** On a page each number has its own place, as on a keypad. On a strip they stand in a row. */
export function drawMarks(
  brush: Brush,
  box: Rect,
  marks: readonly number[],
  ink: Ink,
  area: Area,
): void {
  const { across, down } = unitOf(area);
  if (area.layout === 'strip') {
    const shown = marks.length > MOST_IN_A_ROW ? [...marks.slice(0, MOST_IN_A_ROW - 1), 0] : marks;
    const row = centred({ width: 4 * shown.length - 2, height: 5 }, { ...box, height: 7 });
    shown.forEach((digit, index) =>
      drawDots(
        brush,
        { ...row, x: row.x + 4 * index, width: 3 },
        itemAt(FIGURES, digit),
        ink,
        area,
      ),
    );
    return;
  }
  const pitch = Math.floor((box.height - 3 * down) / 3);
  for (const digit of marks) {
    const x = (((digit - 1) % 3) - 1) * 7 * across;
    const y = (Math.floor((digit - 1) / 3) - 1) * pitch;
    drawDots(brush, { ...box, x, y }, itemAt(FIGURES, digit), ink, area);
  }
}

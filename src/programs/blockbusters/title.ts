import { itemAt, range } from '../../common/lists';
import { bottom, centred, rect } from '../../display/geometry';
import { inkOn, type BackingInk } from '../../ui/inks';
import type { Brush } from '../../ui/nodes';
import { drawLettering } from '../title/lettering';
import { bounced, glintAt, travelled, type Show, type Title } from '../title/title';
import { drawBevelled } from './screens/hexagon';
import { TUNE } from './tune';

const BAR_MS = 16 * TUNE.stepMs;
const TURN_MS = 320;
const BULB_STEP_MS = 200;

/** The row of cells, and the bar at which it turns over to each. `<` and `>` are the two sides. */
const ROWS = [
  { bar: -1, cells: '        ' },
  { bar: 1, cells: 'QUESTION' },
  { bar: 2.5, cells: '<<<<<<<<' },
  { bar: 3.5, cells: 'HEXAGONS' },
  { bar: 5, cells: '>>>>>>>>' },
  { bar: 6, cells: 'GOLD<RUN' },
  { bar: 8, cells: '<<QUIZ>>' },
] as const;
const SIDES: Readonly<Record<string, BackingInk>> = { '<': 'first', '>': 'second' };

/** Searchlights, which sweep the studio and come to rest crossed. */
function drawBeams(brush: Brush, { stage, unit, left }: Show): void {
  const { width, height } = stage;
  for (const [foot, lean, ink] of [
    [0.04, 1.1, 'panel'],
    [0.34, -0.5, 'firstDark'],
  ] as const) {
    const slope = (lean + 0.9 * Math.sin(left / (700 + 900 * foot))) * (unit.across / unit.down);
    for (const y of range(height)) {
      const rise = height - y;
      const half = Math.round((2 * unit.down + rise / 3) * (unit.across / unit.down));
      const x = Math.round(foot * width + slope * rise);
      for (const middle of [x, width - x]) brush.fill(rect(middle - half, y, 2 * half, 1), ink);
    }
  }
}

/** Every third is lit, and they chase round. At rest they are all on. */
function drawBulbs(brush: Brush, { stage, unit: { across, down }, time, left }: Show): void {
  const count = Math.floor(stage.width / (8 * across));
  const step = Math.floor(time / BULB_STEP_MS);
  for (const [y, way] of [
    [down, 2],
    [bottom(stage) - 3 * down, 1],
  ] as const)
    for (const bulb of range(count)) {
      const isLit = left < BAR_MS || (bulb + way * step) % 3 === 0;
      const x = Math.round(((bulb + 0.5) * stage.width) / count) - 2 * across;
      const ink = isLit ? 'tile' : 'tileDark';
      if (isLit) brush.fill(rect(x, y + down, 3 * across, down), ink);
      if (isLit) brush.fill(rect(x + across, y, across, 3 * down), ink);
      brush.fill(rect(x + across, y + down, across, down), isLit ? 'shine' : ink);
    }
}

function drawCells(brush: Brush, show: Show): void {
  const { emblem, unit, time, isStrip } = show;
  const [width, point] = [(isStrip ? 22 : 30) * unit.across, (isStrip ? 4 : 7) * unit.across];
  const row = centred({ width: 8 * width, height: emblem.height }, emblem);
  for (const index of range(8)) {
    const startOf = (bar: number): number => bar * BAR_MS + index * (isStrip ? 180 : 100);
    const latest = ROWS.findLastIndex(({ bar }) => startOf(bar) <= time);
    const share = travelled(show, startOf(itemAt(ROWS, latest).bar), TURN_MS);
    const face = itemAt(ROWS, share < 0.5 ? latest - 1 : latest).cells.charAt(index);
    const height = 2 * Math.round((emblem.height / 2) * Math.abs(Math.cos(share * Math.PI)));
    const cell = centred({ width, height }, { ...row, x: row.x + index * width, width });
    const side = SIDES[face];
    drawBevelled(brush, { width, height, point }, cell, side ?? 'tile', unit);
    if (!side && height > 0.7 * emblem.height) brush.large(cell, face, inkOn('tile'));
  }
}

export const TITLE: Title = {
  tune: TUNE,
  opening: { entrance: 'fade' },
  scrollText: 'Fingers on buzzers! Pick a letter, and build your path.',
  draw(brush, show) {
    const { name, logo, area, isStrip } = show;
    if (!isStrip) {
      drawBeams(brush, show);
      drawBulbs(brush, show);
    }
    drawLettering(brush, name, 'block', logo, area, {
      at: logo,
      glint: glintAt(show, 2 * BAR_MS),
      pose(index) {
        const share = travelled(show, index * 90 + (isStrip ? -500 : 200), 600);
        return share === 0 ? null : { y: -Math.round(bottom(logo) * bounced(share)) };
      },
    });
    drawCells(brush, show);
  },
};

import { range } from '../../common/lists';
import { centred, inset, moved, rect, right } from '../../display/geometry';
import { progress } from '../../ui/motion';
import type { Brush } from '../../ui/nodes';
import { drawBevelled, fillHexagon } from '../blockbusters/screens/hexagon';
import { drawLettering } from '../title/lettering';
import { glintAt, travelled, type Show, type Title } from '../title/title';
import { TUNE } from './tune';

const QUESTION = "What 'E' makes quizzes?";
const BAR_MS = 16 * TUNE.stepMs;
const KEY_MS = 2 * TUNE.stepMs;

/** An empty board, waiting for its questions. */
function drawHoneycomb(brush: Brush, { stage, unit }: Show): void {
  const shape = { width: 32 * unit.across, height: 26 * unit.down, point: 8 * unit.across };
  const pitch = shape.width - shape.point;
  const rows = Math.floor(stage.height / shape.height - 0.5);
  const columns = Math.floor((stage.width - shape.point) / pitch);
  const board = centred(
    { width: columns * pitch + shape.point, height: (rows + 0.5) * shape.height },
    stage,
  );
  brush.fill(stage, 'shadow');
  for (const column of range(columns))
    for (const row of range(rows)) {
      const y = board.y + (row + (column % 2) / 2) * shape.height;
      fillHexagon(brush, shape, { x: board.x + column * pitch, y }, 'panel', 1, unit);
    }
}

/** A question is typed on a card, and its cell gets its letter. */
function drawCard(brush: Brush, { emblem, area, unit, time, isStrip }: Show): void {
  const { across, down } = unit;
  const { height } = emblem;
  const shape = { width: (isStrip ? 22 : 30) * across, height, point: (isStrip ? 4 : 7) * across };
  const pitch = area.cell.width * area.stretch;
  if (shape.width + (QUESTION.length + 2) * pitch > emblem.width) return;
  const row = centred({ width: shape.width + (QUESTION.length + 2) * pitch, height }, emblem);
  const card = rect(row.x + shape.width + 2 * across, row.y, row.width - shape.width, height);
  const typed = Math.floor(progress(time, BAR_MS, 2 * BAR_MS) * QUESTION.length);
  const line = centred({ width: QUESTION.length * pitch, height: area.cell.height }, card);
  const written = { ...line, width: typed * pitch };
  drawBevelled(brush, shape, row, 'tile', unit);
  if (time >= 3.5 * BAR_MS) brush.large({ ...row, ...shape }, 'E', 'shadow');
  brush.fill(card, 'shadow');
  brush.fill(inset(card, across, down), isStrip ? 'ground' : 'tileLight');
  brush.small(written, QUESTION.slice(0, typed), 'shadow');
  if (typed < QUESTION.length)
    brush.fill(moved({ ...line, width: pitch }, { x: right(written) - line.x, y: 0 }), 'first');
}

export const TITLE: Title = {
  tune: TUNE,
  opening: { entrance: 'wipe' },
  draw(brush, show) {
    const { name, logo, area, unit, isStrip } = show;
    if (!isStrip) drawHoneycomb(brush, show);
    drawLettering(brush, name, 'block', logo, area, {
      at: logo,
      glint: glintAt(show, 2.5 * BAR_MS),
      // Each is struck from below, as a typewriter's are.
      pose(index) {
        const share = travelled(show, (index - 0.5) * KEY_MS, KEY_MS / 2);
        return share === 0 ? null : { y: Math.round(8 * (1 - share)) * unit.down };
      },
    });
    drawCard(brush, show);
  },
};

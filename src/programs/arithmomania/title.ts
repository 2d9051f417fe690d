import { itemAt, range } from '../../common/lists';
import { bottom, centred, inset, moved, rect, right, type Rect } from '../../display/geometry';
import { easedOut, progress } from '../../ui/motion';
import type { Brush } from '../../ui/nodes';
import { drawLettering, type LetterPose } from '../title/lettering';
import { bounced, travelled, type Show, type Title } from '../title/title';
import { TUNE } from './tune';

/** Each is worked from the left, and `totals` is what it has come to after each digit. */
export const SUMS = [
  { terms: '8÷2+5', totals: [8, 4, 9] },
  { terms: '4+2×7', totals: [4, 6, 42] },
  { terms: '7+5÷4', totals: [7, 12, 3] },
  { terms: '9-6×8', totals: [9, 3, 24] },
  { terms: '3-1×5', totals: [3, 2, 10] },
] as const;

const BEAT_MS = 3 * TUNE.stepMs;
const FIRST_SUM_MS = 3 * BEAT_MS;
const SUM_MS = 6 * BEAT_MS;
const DROP_MS = 360;
const CHALK = '1+2×3-4÷5=6+7×8-9÷4+2=7';
const FRAME = 8;

/** A blackboard, across which chalk figures drift at three speeds. */
function drawBoard(brush: Brush, { stage, area, unit: { across, down }, time }: Show): void {
  const cell = { width: area.cell.width * area.stretch, height: area.cell.height };
  const board = inset(stage, FRAME * across, 3 * down);
  const [lane, rise] = [board.width + cell.width, board.height - cell.height];
  brush.fill(board, 'shadow');
  for (const index of range(CHALK.length)) {
    const speed = 1 + (index % 3);
    const gone = Math.floor((time * speed) / 120) * across + Math.floor(index * 0.414 * lane);
    const y = board.y + Math.floor((index * rise) / (CHALK.length - 1));
    const place = { ...cell, x: right(board) - (gone % lane), y };
    brush.small(place, CHALK.charAt(index), speed > 1 ? 'dim' : 'first');
  }
  // The figures come and go whole, so they do it behind the frame.
  for (const x of [0, right(board)]) brush.fill(rect(x, 0, board.x, stage.height), 'first');
  for (const y of [0, bottom(board)]) brush.fill(rect(0, y, stage.width, board.y), 'first');
  brush.fill(rect(0, 0, stage.width, down), 'firstLight');
  brush.fill(rect(0, 0, across, stage.height), 'firstLight');
  brush.fill(rect(board.x, bottom(board), board.width, down), 'firstLight');
  brush.fill(rect(0, stage.height - down, stage.width, down), 'firstDark');
}

/** The letters rise into line, and then dance the jig. */
function dancer(index: number, show: Show): LetterPose | null {
  const { time, left, unit, isStrip } = show;
  const share = travelled(show, index * 110 + (isStrip ? -300 : 300), 400);
  if (share === 0) return null;
  const vigour = progress(time, FIRST_SUM_MS, BEAT_MS) * progress(left, BEAT_MS, 2 * BEAT_MS);
  if (isStrip) return { isSolid: vigour > 0 && Math.floor(time / 360 - 4) % 14 === index };
  const wave = Math.sin(2 * Math.PI * (time / (3 * BEAT_MS) - index / 9));
  return { y: Math.round(22 * (1 - easedOut(share)) + 3 * vigour * wave) * unit.down };
}

function drawTile(brush: Brush, box: Rect, digit: string, { unit, isStrip }: Show): void {
  brush.fill(box, isStrip ? 'text' : 'tileDark');
  if (!isStrip)
    brush.fill({ ...box, width: box.width - unit.across, height: box.height - unit.down }, 'shine');
  brush.fill(inset(box, unit.across, unit.down), 'tile');
  brush.large(box, digit, 'shadow');
}

/** The total keeps up with the tiles, which is the rule of the game. */
function drawSum(brush: Brush, show: Show): void {
  const { emblem, time, unit, isStrip } = show;
  const { across, down } = unit;
  const height = emblem.height - (isStrip ? 0 : 2 * down);
  const pitch = (height / down + 2) * across;
  const row = centred({ width: 7 * pitch, height }, emblem);
  const slot = (place: number): Rect => rect(row.x + place * pitch, row.y, pitch, height);
  const turn = Math.floor(progress(time, FIRST_SUM_MS, SUM_MS * 4) * 4);
  const { terms, totals } = itemAt(SUMS, turn);
  const shares = range(3).map((digit) =>
    travelled(show, FIRST_SUM_MS + turn * SUM_MS + digit * 1.5 * BEAT_MS - DROP_MS, DROP_MS),
  );
  const writing = isStrip ? 'text' : 'shine';
  if (!isStrip) brush.fill(inset(row, -4 * across, -down), 'shadow');
  shares.forEach((share, digit) => {
    const place = inset(slot(2 * digit), across, 0);
    brush.fill({ ...place, y: bottom(place) - down, height: down }, 'dim');
    if (share === 0) return;
    if (digit > 0) brush.large(slot(2 * digit - 1), terms.charAt(2 * digit - 1), writing);
    const tile = moved(place, { x: 0, y: -Math.round(12 * bounced(share)) * down });
    drawTile(brush, tile, terms.charAt(2 * digit), show);
  });
  const total = totals[shares.findLastIndex((share) => share > 0)];
  brush.large(slot(5), '=', writing);
  brush.large(slot(6), String(total ?? '?'), isStrip ? 'text' : 'tile');
}

export const TITLE: Title = {
  tune: TUNE,
  opening: { entrance: 'fade' },
  scrollText: 'Nine digits, six sums, and always from left to right.',
  draw(brush, show) {
    const { name, area, unit, isStrip } = show;
    const logo = isStrip ? show.logo : inset(show.logo, 5 * unit.across, 0);
    if (!isStrip) drawBoard(brush, show);
    drawLettering(brush, name, 'italic', logo, area, { at: logo, pose: (n) => dancer(n, show) });
    drawSum(brush, show);
  },
};

import { itemAt, sum } from '../../../common/lists';
import { bottom, inset, rect, right, type Rect } from '../../../display/geometry';
import { button, label, paragraph, unitOf, type Unit } from '../../../ui/layout';
import type { Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent, State } from '../state';
import { clockLine } from '../words';
import type { Controls } from './controls';
import { captionsOf, cellTiles, digitTiles, type Caption, type TablePlace } from './table';

/** The seven columns of the table, in units. A result may be three digits wide. */
const TABLE_COLUMNS = [28, 15, 28, 15, 28, 18, 38];
const BUTTON_ROWS = 5;

function tablePlace(panel: Rect, { across, down }: Unit): TablePlace {
  const sign = 14 * down;
  const tile = Math.floor((panel.height - 4 * sign - 6 * down) / 3);
  const rows = [tile, sign, tile, sign, tile, sign, sign];
  const left = panel.x + Math.floor((panel.width - sum(TABLE_COLUMNS) * across) / 2) + 2 * across;
  const top = panel.y + Math.floor((panel.height - sum(rows)) / 2);
  return (column, row) => {
    const x = left + sum(TABLE_COLUMNS.slice(0, column)) * across;
    const box = rect(
      x,
      top + sum(rows.slice(0, row)),
      itemAt(TABLE_COLUMNS, column) * across,
      itemAt(rows, row),
    );
    return row === 6 ? inset(box, -4 * across, 0) : box;
  };
}

function markNode({ id, rect: box, text, isResult, isHinted, name }: Caption): Node<Intent> {
  const whole = { ...box, x: 0, y: 0 };
  const ink = isResult ? 'accent' : text === '=' ? 'dim' : 'text';
  return {
    kind: 'art',
    id,
    rect: box,
    name,
    draw(brush) {
      if (isHinted) brush.fill(whole, 'first');
      brush.large(whole, text.replace('*', '×').replace('/', '÷'), isHinted ? 'shine' : ink);
    },
  };
}

export function pageNodes(
  state: State,
  area: Area,
  controls: Controls,
  status: string,
  now: number,
): Node<Intent>[] {
  const { width, height, stretch, buttonHeight } = area;
  const unit = unitOf(area);
  const { across, down } = unit;
  const digitHeight = 20 * down;
  const margin = 4 * across;
  const clock = rect(margin, height - 14 * down, width - 2 * margin, 12 * down);
  const statusBox = rect(margin, clock.y - 19 * down, clock.width, 18 * down);
  const digitPitch = Math.floor(20.5 * across);
  const table = rect(
    margin,
    3 * down,
    9 * digitPitch - across,
    statusBox.y - digitHeight - 9 * down,
  );
  const digitsY = bottom(table) + 3 * down;
  const place = tablePlace(table, unit);
  const side = rect(
    right(table) + margin,
    table.y,
    width - right(table) - 2 * margin,
    buttonHeight,
  );
  const half = Math.floor((side.width - 2 * across) / 2);
  const pair = (left: Control<Intent>, other: Control<Intent>, y: number): Node<Intent>[] => [
    button(left, { ...side, y, width: half }),
    button(other, { ...side, x: right(side) - half, y, width: half }),
  ];
  const columnPitch = buttonHeight + (1 + stretch) * down;
  const rowY = (row: number): number =>
    bottom(table) - buttonHeight - (BUTTON_ROWS - 1 - row) * columnPitch;
  return [
    { kind: 'panel', id: 'table', rect: table },
    ...cellTiles(state, place),
    ...captionsOf(state, place).map(markNode),
    ...digitTiles(state, (index) =>
      rect(margin + index * digitPitch, digitsY, digitPitch - across, digitHeight),
    ),
    button(controls.Delete, { ...side, y: digitsY + Math.floor((digitHeight - buttonHeight) / 2) }),
    ...[controls.New, controls.Easy, controls.Start].map((control, row) =>
      button(control, { ...side, y: rowY(row) }),
    ),
    ...pair(controls.Check, controls.Hint, rowY(3)),
    button(controls.Show, { ...side, y: rowY(4) }),
    ...pair(controls.Orig, controls.Mark, side.y),
    ...pair(controls.Back, controls.Forward, side.y + columnPitch),
    paragraph(area, 'status', statusBox, 2, status, { bold: state.game?.phase === 'won' }),
    { kind: 'panel', id: 'clock-panel', rect: clock },
    label('clock', inset(clock, margin, 2 * down), clockLine(state, now), { align: 'centre' }),
  ];
}

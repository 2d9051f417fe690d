import { itemAt, sum } from '../../../common/lists';
import { bottom, inset, rect, right, type Rect } from '../../../display/geometry';
import { button, label, paragraph, unitOf, type Unit } from '../../../ui/layout';
import type { Brush, Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent, State } from '../state';
import { clockLine, stepText } from '../words';
import type { Controls } from './controls';
import { digitNodes, tableNodes, wholeOf } from './pieces';
import type { TablePlace } from './table';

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

/** A frame round an ending's next step, since Intuition marks its default button only by bold type. */
function nextFrame(button: Rect, { across, down }: Unit): Node<Intent> {
  const box = inset(button, -2 * across, -2 * down);
  const draw = (brush: Brush): void => {
    brush.fill(wholeOf(box), 'accent');
    brush.fill(inset(wholeOf(box), across, down), 'ground');
  };
  return { kind: 'art', id: 'next-frame', rect: box, name: '', backdrop: true, draw };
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
  const spare = { ...side, y: Math.floor((side.y + columnPitch + rowY(0)) / 2) };
  const isOver = typeof state.game?.endedAt === 'number';
  return [
    ...(isOver ? [nextFrame(controls.next ? spare : { ...side, y: rowY(0) }, unit)] : []),
    { kind: 'panel', id: 'table', rect: table },
    ...tableNodes(state, area, place),
    ...digitNodes(state, area, { ...table, y: digitsY, height: digitHeight }, (index) =>
      rect(margin + index * digitPitch, digitsY, digitPitch - across, digitHeight),
    ),
    ...pair(
      controls.Delete,
      controls.Pencil,
      digitsY + Math.floor((digitHeight - buttonHeight) / 2),
    ),
    controls.next
      ? button(controls.next, spare)
      : label('step', spare, stepText(state), { align: 'centre', ink: 'accent' }),
    ...[controls.New, controls.Easy, controls.Start].map((control, row) =>
      button(control, { ...side, y: rowY(row) }),
    ),
    ...pair(controls.Check, controls.Show, rowY(3)),
    // A narrow touch screen has room for the next step or for REREAD, but not both.
    ...(controls.next
      ? [button(controls.Hint, { ...side, y: rowY(4) })]
      : pair(controls.Hint, controls.Reread, rowY(4))),
    ...pair(controls.Orig, controls.Mark, side.y),
    ...pair(controls.Back, controls.Forward, side.y + columnPitch),
    paragraph(area, 'status', statusBox, 2, status, { bold: state.game?.phase === 'won' }),
    { kind: 'panel', id: 'clock-panel', rect: clock },
    label('clock', inset(clock, margin, 2 * down), clockLine(state, now), { align: 'centre' }),
  ];
}

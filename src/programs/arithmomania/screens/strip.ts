import { itemAt, sum } from '../../../common/lists';
import { button, cells, label, paragraph } from '../../../ui/layout';
import type { Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent, State } from '../state';
import { clockLine, stepText } from '../words';
import type { Controls } from './controls';
import { digitNodes, tableNodes } from './pieces';
import type { TablePlace } from './table';

/** A gap is wide enough for a row of pencil marks. */
const TABLE_COLUMNS = [5, 1, 5, 1, 5, 3, 3];

export function stripNodes(
  state: State,
  area: Area,
  controls: Controls,
  status: string,
  now: number,
): Node<Intent>[] {
  const place: TablePlace = (column, row) =>
    cells(area, sum(TABLE_COLUMNS.slice(0, column)), row, itemAt(TABLE_COLUMNS, column));
  const at = (control: Control<Intent>, column: number, row: number): Node<Intent> =>
    button(control, { ...cells(area, column, row, 0), width: area.buttonWidth(control) });
  const panel = (banner: string, column: number, columns: number): Node<Intent> => ({
    kind: 'panel',
    id: banner,
    rect: cells(area, column, 0, columns, 4),
    banner,
  });
  const { next } = controls;
  const keys = state.game?.phase === 'playing' ? 'Arrows pick a gap, 1-9 fill it ' : '';
  return [
    ...tableNodes(state, area, place),
    panel('Numbers', 24, 25),
    ...digitNodes(state, area, cells(area, 25, 1, 15, 3), (index) =>
      cells(area, 27 + 3 * (index % 3), 1 + Math.floor(index / 3), 3),
    ),
    at(controls.Delete, 40, 1),
    at(controls.Pencil, 40, 3),
    next ? at(next, 25, 6) : label('step', cells(area, 25, 4, 20), stepText(state), { tiny: true }),
    panel('Puzzle', 49, 26),
    // A strip shows a command's first key, which for an ending's next step should be Enter.
    at({ ...controls.New, keys: controls.New.keys?.toReversed() ?? [] }, 50, 1),
    at(controls.Easy, 50, 2),
    at(controls.Start, 50, 3),
    at(controls.Check, 58, 1),
    at(controls.Show, 58, 2),
    at(controls.Hint, 66, 1),
    ...(next ? [] : [at(controls.Reread, 66, 2)]),
    panel('Position', 75, 19),
    at(controls.Orig, 76, 1),
    at(controls.Mark, 84, 1),
    at({ ...controls.Back, label: 'BACK' }, 76, 3),
    at({ ...controls.Forward, label: 'FORWARD' }, 84, 3),
    paragraph(area, 'status', cells(area, 25, next ? 4 : 5, 69, 2), 2, status, {
      bold: state.game?.phase === 'won',
    }),
    label(
      'clock',
      cells(area, 0, 7, 94),
      ` ${clockLine(state, now)}`.padEnd(94 - keys.length) + keys,
      { tiny: true, reverse: true, name: clockLine(state, now) },
    ),
  ];
}

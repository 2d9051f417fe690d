import { button, cells, label, paragraph } from '../../../ui/layout';
import type { Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent, State } from '../state';
import { clockLine } from '../words';
import type { Controls } from './controls';
import { captionsOf, cellTiles, digitTiles, type TablePlace } from './table';

export function stripNodes(
  state: State,
  area: Area,
  controls: Controls,
  status: string,
  now: number,
): Node<Intent>[] {
  const place: TablePlace = (column, row) => cells(area, 1 + 3 * column, row, 3);
  const at = (control: Control<Intent>, column: number, row: number): Node<Intent> =>
    button(control, { ...cells(area, column, row, 0), width: area.buttonWidth(control) });
  const panel = (banner: string, column: number, columns: number): Node<Intent> => ({
    kind: 'panel',
    id: banner,
    rect: cells(area, column, 0, columns, 4),
    banner,
  });
  const keys = state.game?.phase === 'playing' ? 'Arrows pick a gap, 1-9 fill it ' : '';
  return [
    ...cellTiles(state, place),
    ...captionsOf(state, place).map(({ id, rect, text, isResult, isHinted, name }) =>
      isResult && isHinted
        ? label(id, rect, text.padStart(2).padEnd(3), { reverse: true, name })
        : label(id, rect, text, { align: 'centre', bold: isResult || isHinted, name }),
    ),
    panel('Numbers', 24, 23),
    ...digitTiles(state, (index) =>
      cells(area, 26 + 3 * (index % 3), 1 + Math.floor(index / 3), 3),
    ),
    at(controls.Delete, 37, 2),
    panel('Puzzle', 47, 24),
    at(controls.New, 49, 1),
    at(controls.Easy, 49, 2),
    at(controls.Start, 49, 3),
    at(controls.Check, 60, 1),
    at(controls.Hint, 60, 2),
    at(controls.Show, 60, 3),
    panel('Position', 71, 23),
    at(controls.Orig, 73, 1),
    at(controls.Mark, 83, 1),
    at({ ...controls.Back, label: 'BACK' }, 73, 3),
    at({ ...controls.Forward, label: 'FORWARD' }, 83, 3),
    paragraph(area, 'status', cells(area, 25, 5, 69, 2), 2, status, {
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

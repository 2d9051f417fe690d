import { itemAt, sum } from '../../../common/lists';
import { rect } from '../../../display/geometry';
import type { CloseUp, Piece } from '../../../ui/close-up';
import type { State } from '../state';
import { clockLine } from '../words';
import { captionsOf, cellTiles, type TablePlace } from './table';

const COLUMNS = [50, 22, 50, 22, 50, 20, 42];
const ROWS = [47, 19, 47, 19, 47, 16, 23];

const place: TablePlace = (column, row) =>
  rect(
    sum(COLUMNS.slice(0, column)),
    sum(ROWS.slice(0, row)),
    itemAt(COLUMNS, column),
    itemAt(ROWS, row),
  );

export function closeUpOf(state: State, status: string, now: number): CloseUp {
  const pieces = [
    ...cellTiles(state, place).map((tile): Piece => ({
      ...tile,
      text: tile.label,
      shape: 'tile',
      // A touched number goes only to a gap that has been picked, and not to the keyboard's cursor.
      selected: state.aimed && tile.selected === true,
      ink: tile.shape === 'fixed' ? 'second' : tile.ink,
    })),
    ...captionsOf(state, place).map((caption): Piece => ({
      ...caption,
      text: caption.text.replace('*', '×').replace('/', '÷').replace('-', '−'),
      shape: 'text',
      ink: caption.isHinted ? 'good' : caption.isResult ? 'accent' : undefined,
    })),
  ];
  return {
    caption: clockLine(state, now),
    text: status,
    rows: 2,
    board: { width: sum(COLUMNS), height: sum(ROWS), pieces },
  };
}

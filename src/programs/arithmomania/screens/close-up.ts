import { chunks, itemAt, sum } from '../../../common/lists';
import { inset, rect } from '../../../display/geometry';
import type { CloseUp, Piece } from '../../../ui/close-up';
import type { State } from '../state';
import { clockLine, stepText } from '../words';
import { captionsOf, cellsOf, type TablePlace } from './table';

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
  const cells = cellsOf(state).flatMap(({ tile, column, row, marks, tried }): Piece[] => {
    const box = place(column, row);
    const text = chunks(marks, 3)
      .map((some) => some.join(' '))
      .join('\n');
    const piece: Piece = {
      id: tile.id,
      rect: box,
      text: tried || tile.label,
      shape: 'tile',
      // A touched number goes only to a gap that has been picked, and not to the keyboard's cursor.
      selected: state.aimed && tile.selected === true,
      ink: tile.shape === 'fixed' ? 'second' : tile.ink,
    };
    return text
      ? [piece, { id: `${tile.id}-marks`, rect: inset(box, 8, 2), text, shape: 'note' }]
      : [piece];
  });
  const captions = captionsOf(state).map(
    ({ id, column, row, text, verdict, isLit, along }): Piece => ({
      id,
      rect: place(column, row),
      text: along === 5 && verdict !== null ? (verdict ? '✓' : '≠') : text.replace('-', '−'),
      shape: 'text',
      ink:
        along >= 5 && verdict === false
          ? 'bad'
          : isLit || (along >= 5 && verdict)
            ? 'good'
            : along === 6
              ? 'accent'
              : undefined,
    }),
  );
  return {
    caption: `${clockLine(state, now)}  ${stepText(state)}`.trim(),
    text: status,
    rows: 2,
    board: { width: sum(COLUMNS), height: sum(ROWS), pieces: [...cells, ...captions] },
  };
}

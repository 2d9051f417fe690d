import { itemAt } from '../../common/lists';
import { positionOf } from '../../games/arithmomania/game';
import type { State } from './state';

/**
 * The marks that show in a cell. A placed number hides those of its own cell, and itself in every
 * other, but rubs nothing out: so they are right again after any step back, with no history of their own.
 */
export function marksIn({ game, pencilled }: State, cell: number): number[] {
  if (game?.phase !== 'playing') return [];
  const position = positionOf(game);
  return itemAt(pencilled, cell).filter(
    (digit) => position[cell] === 0 && !position.includes(digit),
  );
}

export function withMarkToggled(state: State, cell: number, digit: number): State {
  const marks = itemAt(state.pencilled, cell);
  const toggled = marks.includes(digit)
    ? marks.filter((each) => each !== digit)
    : [...marks, digit].sort();
  return { ...state, pencilled: state.pencilled.with(cell, toggled) };
}

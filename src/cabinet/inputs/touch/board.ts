import type { Board } from '../../../ui/close-up';
import type { Part } from '../../../ui/scene';
import { setAttributes } from '../../dom';
import type { Elements } from './elements';
import type { Item } from './plan';

function percent(length: number, whole: number): string {
  return `${(100 * length) / whole}%`;
}

export function drawBoard(
  elements: Elements,
  { width, height, pieces, edges }: Board,
  parts: readonly Part[],
  press: (item: Item) => void,
): HTMLElement {
  const drawn = pieces.map(({ id, rect, text, shape, ink, selected: isMarked }) => {
    const { intent, disabled, selected } = parts.find((part) => part.id === id) ?? {};
    const item = { id, text, ink, intent, disabled, selected: isMarked ?? selected };
    const piece = elements.item(`deck-piece deck-${shape}`, item, intent && (() => press(item)));
    Object.assign(piece.style, {
      left: percent(rect.x, width),
      top: percent(rect.y, height),
      width: percent(rect.width, width),
      height: percent(rect.height, height),
    });
    return piece;
  });
  const board = elements.box('deck-board', drawn);
  setAttributes(board, { 'data-edged': edges !== undefined });
  if (edges) board.style.borderColor = `var(--ink-${edges[1]}) var(--ink-${edges[0]})`;
  return board;
}

import { PAGE_SIZE, type ListedFile } from '../../questions/question';
import { checkbox, div, element, setText } from '../tools/dom';
import { amount } from './parts';

export interface Shortfall {
  element: HTMLElement;
  show(count: number): void;
  /** The file to fill up from, if that is both needed and wanted. */
  filler(): ListedFile | undefined;
  focus(): void;
}

/** Says how far a file is from a whole board, and offers to fill it up. */
export function shortfall(supplied: readonly ListedFile[], changed: () => void): Shortfall {
  const missing = element('strong');
  const { row: wish, input: wanted } = checkbox('Fill up from', changed);
  const source = element(
    'select',
    { 'aria-label': 'File to fill up from' },
    ...supplied.map(({ name }) => new Option(name)),
  );
  const box = div(
    'box',
    element('p', {}, missing, ` A board needs ${PAGE_SIZE}.`),
    div('row', wish, source),
  );
  source.addEventListener('change', () => {
    wanted.checked = true;
    changed();
  });
  return {
    element: box,
    show(count) {
      box.hidden = count >= PAGE_SIZE || count === 0;
      setText(missing, `${amount(PAGE_SIZE - count, 'question')} missing.`);
    },
    filler: () => (wanted.checked && !box.hidden ? supplied[source.selectedIndex] : undefined),
    focus: () => wanted.focus(),
  };
}

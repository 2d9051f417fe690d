import { itemAt, range } from '../../../common/lists';
import type { Rect } from '../../../display/geometry';
import { isRevealed, positionOf } from '../../../games/arithmomania/game';
import {
  CELLS,
  LINES,
  signsOf,
  verdictOf,
  workingOf,
  type Sign,
} from '../../../games/arithmomania/puzzle';
import type { TileNode } from '../../../ui/nodes';
import { coachingOf } from '../first-table';
import { hintShown } from '../hints';
import { marksIn } from '../pencil';
import type { Intent, State } from '../state';
import { fractionText, listed, SIGN_SYMBOLS } from '../sums';

const SIGN_WORDS: Readonly<Record<Sign, string>> = {
  a: 'plus',
  s: 'minus',
  m: 'times',
  d: 'divided by',
};

/** Places count 0 to 6 each way: numbers at 0, 2 and 4, the equals sign at 5, the result at 6. */
export type TablePlace = (column: number, row: number) => Rect;

export interface Cell {
  tile: Omit<TileNode<Intent>, 'rect'>;
  column: number;
  row: number;
  marks: readonly number[];
  /** The number that a hint is trying there, as it is shown. */
  tried: string;
}

export function cellsOf(state: State): Cell[] {
  const { game, cursor } = state;
  const isPlaying = game?.phase === 'playing';
  const hinted = hintShown(state)?.table;
  return range(CELLS).map((cell) => {
    const [row, column] = [Math.floor(cell / 3), cell % 3];
    const digit = game ? itemAt(positionOf(game), cell) : 0;
    const isFixed = game !== null && isRevealed(game, cell);
    const tried = digit === 0 && hinted?.[cell] ? `${hinted[cell]}?` : '';
    return {
      column: 2 * column,
      row: 2 * row,
      marks: tried ? [] : marksIn(state, cell),
      tried,
      tile: {
        kind: 'tile',
        id: `cell-${cell}`,
        label: digit === 0 ? '' : String(digit),
        name: `Row ${row + 1} column ${column + 1}: ${digit || 'empty'}`,
        shape: isFixed ? 'fixed' : 'slot',
        ...(game?.phase === 'won' && !isFixed ? { ink: 'good' } : {}),
        selected: isPlaying && cell === cursor,
        intent: { type: 'cell', cell },
        disabled: !isPlaying || isFixed,
      },
    };
  });
}

export interface Caption {
  id: string;
  line: number;
  /** Its place along the line, as in `TablePlace`. */
  along: number;
  column: number;
  row: number;
  text: string;
  /** Whether its sum is true, once that is full. */
  verdict: boolean | null;
  /** Its sum is the one being talked of. */
  isLit: boolean;
  /** A result is named with its whole sum; the signs are not named. */
  name: string;
}

/** The signs and results. They stay hidden until START, so that nobody solves it off the clock. */
export function captionsOf(state: State): Caption[] {
  const game = state.game?.phase === 'ready' ? null : state.game;
  const lit = (hintShown(state) ?? coachingOf(state))?.line;
  return LINES.flatMap((cells, line) => {
    const verdict = game && verdictOf(game.puzzle, positionOf(game), line);
    const caption = (along: number, text: string, name = ''): Caption => ({
      id: `mark-${line}-${along}`,
      line,
      along,
      column: line < 3 ? along : 2 * (line - 3),
      row: line < 3 ? 2 * line : along,
      text,
      verdict,
      isLit: line === lit,
      name,
    });
    if (!game) return [caption(1, ''), caption(3, ''), caption(5, '='), caption(6, '?')];
    const position = positionOf(game);
    const [first, second] = signsOf(game.puzzle, line);
    const [a, b, c] = cells.map((cell) => {
      const marks = listed(marksIn(state, cell), 'or');
      return itemAt(position, cell) || (marks ? `gap (pencilled ${marks})` : 'gap');
    });
    const result = String(game.puzzle.results[line]);
    const sum = [a, SIGN_WORDS[first], b, SIGN_WORDS[second], c, 'equals', result].join(' ');
    const total = workingOf(game.puzzle, position, line)?.[1];
    const outcome = !total
      ? ''
      : verdict
        ? '. True'
        : `. False: it comes to ${fractionText(total)}`;
    return [
      caption(1, SIGN_SYMBOLS[first]),
      caption(3, SIGN_SYMBOLS[second]),
      caption(5, '='),
      caption(6, result, `${line < 3 ? 'Across' : 'Down'} ${(line % 3) + 1}: ${sum}${outcome}`),
    ];
  });
}

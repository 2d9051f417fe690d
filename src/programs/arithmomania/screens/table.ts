import { range } from '../../../common/lists';
import type { Rect } from '../../../display/geometry';
import { isRevealed, positionOf } from '../../../games/arithmomania/game';
import {
  CELLS,
  DIGITS,
  digitsOn,
  LINES,
  signsOf,
  type Sign,
} from '../../../games/arithmomania/puzzle';
import type { TileNode } from '../../../ui/nodes';
import type { Intent, State } from '../state';

const SIGN_SYMBOLS: Readonly<Record<Sign, string>> = { a: '+', s: '-', m: '*', d: '/' };
const SIGN_WORDS: Readonly<Record<Sign, string>> = {
  a: 'plus',
  s: 'minus',
  m: 'times',
  d: 'divided by',
};

/** Places count 0 to 6 each way: numbers at 0, 2 and 4, the equals sign at 5, the result at 6. */
export type TablePlace = (column: number, row: number) => Rect;

export function cellTiles({ game, cursor }: State, place: TablePlace): TileNode<Intent>[] {
  const isPlaying = game?.phase === 'playing';
  return range(CELLS).map((cell) => {
    const [row, column] = [Math.floor(cell / 3), cell % 3];
    const digit = game ? (positionOf(game)[cell] ?? 0) : 0;
    const isFixed = game !== null && isRevealed(game, cell);
    return {
      kind: 'tile',
      id: `cell-${cell}`,
      rect: place(2 * column, 2 * row),
      label: digit === 0 ? '' : String(digit),
      name: `Row ${row + 1} column ${column + 1}: ${digit || 'empty'}`,
      shape: isFixed ? 'fixed' : 'slot',
      ...(game?.phase === 'won' && !isFixed ? { ink: 'good' } : {}),
      selected: isPlaying && cell === cursor,
      intent: { type: 'cell', cell },
      disabled: !isPlaying || isFixed,
    };
  });
}

export function digitTiles(
  { game, held }: State,
  place: (index: number) => Rect,
): TileNode<Intent>[] {
  return DIGITS.map((digit, index) => ({
    kind: 'tile',
    id: `digit-${digit}`,
    rect: place(index),
    label: String(digit),
    name: `Digit ${digit}`,
    shape: 'key',
    selected: held === digit,
    intent: { type: 'digit', digit, typed: false },
    disabled: game?.phase !== 'playing' || positionOf(game).includes(digit),
  }));
}

export interface Caption {
  id: string;
  rect: Rect;
  text: string;
  isResult: boolean;
  /** It belongs to the sum that the hint is about. */
  isHinted: boolean;
  /** A result is named with its whole sum; the signs are not named. */
  name: string;
}

/** The signs and results. They stay hidden until START, so that nobody solves it off the clock. */
export function captionsOf({ game, hint }: State, place: TablePlace): Caption[] {
  const shown = game && game.phase !== 'ready' ? game : null;
  return LINES.flatMap((cells, line) => {
    const mark = (along: number, text: string, name = ''): Caption => ({
      id: `mark-${line}-${along}`,
      rect: line < 3 ? place(along, 2 * line) : place(2 * (line - 3), along),
      text,
      isResult: along === 6,
      isHinted: line === hint?.line,
      name,
    });
    if (!shown) return [mark(1, ''), mark(3, ''), mark(5, '='), mark(6, '?')];
    const [first, second] = signsOf(shown.puzzle, line);
    const [a, b, c] = digitsOn(positionOf(shown), cells).map((digit) => String(digit || 'gap'));
    const result = String(shown.puzzle.results[line]);
    const sum = [a, SIGN_WORDS[first], b, SIGN_WORDS[second], c, 'equals', result].join(' ');
    return [
      mark(1, SIGN_SYMBOLS[first]),
      mark(3, SIGN_SYMBOLS[second]),
      mark(5, '='),
      mark(6, result, `${line < 3 ? 'Across' : 'Down'} ${(line % 3) + 1}: ${sum}`),
    ];
  });
}

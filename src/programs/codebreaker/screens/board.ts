import { itemAt, range } from '../../../common/lists';
import type { Rect } from '../../../display/geometry';
import { CODE_LENGTH, isOver, LONGEST_NOTE } from '../../../games/codebreaker/game';
import { PEG_INKS } from '../../../ui/inks';
import type { FieldNode, TileNode } from '../../../ui/nodes';
import type { Intent, State } from '../state';

type Tile = TileNode<Intent>;

function peg(digit: number): Pick<Tile, 'label' | 'ink'> {
  return digit === 0 ? { label: '' } : { label: String(digit), ink: itemAt(PEG_INKS, digit - 1) };
}

export function isBeingTyped({ game }: State, line: number): boolean {
  return !isOver(game) && line === game.guesses.length;
}

export function entryTiles({ entry, column, pad }: State, place: (column: number) => Rect): Tile[] {
  return entry.map((digit, index) => ({
    kind: 'tile',
    id: `entry-${index}`,
    rect: place(index),
    shape: 'slot',
    ...peg(digit),
    name: `Column ${index + 1}: ${digit || 'empty'}`,
    selected: pad === null && index === column,
    intent: { type: 'column', column: index },
  }));
}

/** Pegs that are only to look at. The line that they stand for is named elsewhere. */
export function fixedTiles(
  id: string,
  digits: readonly number[] | undefined,
  place: (column: number) => Rect,
): Tile[] {
  return range(CODE_LENGTH).map((column) => ({
    kind: 'tile',
    id: `${id}-${column}`,
    rect: place(column),
    shape: digits ? 'fixed' : 'slot',
    ...peg(digits?.[column] ?? 0),
    name: '',
    disabled: !digits,
  }));
}

export function codeLabel({ game }: State): string {
  return isOver(game) ? `The code: ${game.code.join(' ')}` : 'The code is hidden';
}

export function keypadTiles({ game }: State, place: (index: number) => Rect): Tile[] {
  return range(isOver(game) ? 0 : game.level).map((index) => ({
    kind: 'tile',
    id: `digit-${index + 1}`,
    rect: place(index),
    shape: 'key',
    ...peg(index + 1),
    name: `Digit ${index + 1}`,
    intent: { type: 'digit', digit: index + 1 },
    repeats: true,
  }));
}

export function scratchpad({ game, pad }: State, line: number, box: Rect): FieldNode<Intent> {
  return {
    kind: 'field',
    id: `pad-${line}`,
    rect: box,
    name: `Scratchpad ${line + 1}`,
    input: {
      value: itemAt(game.notes, line),
      maxLength: LONGEST_NOTE,
      edit: (text) => ({ type: 'note', text }),
    },
    ...(pad === line ? {} : { open: { type: 'pad', line } }),
  };
}

import { itemAt, range } from '../../../common/lists';
import { rect, type Rect } from '../../../display/geometry';
import {
  CODE_LENGTH,
  feedbackFor,
  isOver,
  LINES,
  LONGEST_NOTE,
  timeTaken,
} from '../../../games/codebreaker/game';
import { PEG_INKS } from '../../../ui/inks';
import type { FieldNode, TileNode } from '../../../ui/nodes';
import type { Intent, State } from '../state';
import { clockText } from '../../../common/text';
import type { CloseUp, Piece } from '../../../ui/close-up';
import { gameText, pegsText, promptText } from '../words';

const PITCH = 28;

function pieces(tiles: readonly TileNode<Intent>[], shape: Piece['shape']): Piece[] {
  return tiles.map((tile) => ({ ...tile, text: tile.label, shape }));
}

/** The board has no room beside its lines. An open scratchpad shows its own note. */
function closedNotes({ game, pad }: State): string {
  return game.notes
    .flatMap((note, line) =>
      line === pad || !note.trim() ? [] : `Note\u00a0${line + 1}:\u00a0${note.trim()}`,
    )
    .join(' · ');
}

/** The line being typed stays at the foot, where the code appears in the end. */
export function closeUpOf(state: State, now: number): CloseUp {
  const { game, player } = state;
  const foot = (column: number): Rect => rect(48 * column, LINES * PITCH + 2, 46, 48);
  const lines = range(LINES).flatMap((line): Piece[] => {
    const guess = game.guesses[line];
    const place = (column: number): Rect => rect(48 * column + 3, line * PITCH, 40, PITCH - 3);
    return [
      ...pieces(fixedTiles(`guess-${line}`, guess, place), 'peg'),
      {
        id: `pegs-${line}`,
        rect: { ...place(4), x: 190, width: 66 },
        text: guess ? pegsText(feedbackFor(game.code, guess)) || '–' : '',
        shape: 'text',
      },
    ];
  });
  const legend = ['● right', '○ misplaced'].map((text, row): Piece => ({
    id: `legend-${row}`,
    rect: rect(192, LINES * PITCH + 8 + 18 * row, 64, 18),
    text,
    shape: 'note',
  }));
  const last = isOver(game) ? fixedTiles('code', game.code, foot) : entryTiles(state, foot);
  return {
    caption: `${player ?? 'Guest'}, ${gameText(state)}  ${clockText(timeTaken(game, now))}`,
    text: `${promptText(state, true)}\n${closedNotes(state)}`.trimEnd(),
    rows: 2,
    board: { width: 256, height: 218, pieces: [...lines, ...legend, ...pieces(last, 'tile')] },
  };
}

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

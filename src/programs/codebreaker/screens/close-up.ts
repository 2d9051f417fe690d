import { range } from '../../../common/lists';
import { clockText } from '../../../common/text';
import { rect, type Rect } from '../../../display/geometry';
import { feedbackFor, isOver, LINES, timeTaken } from '../../../games/codebreaker/game';
import type { CloseUp, Piece } from '../../../ui/close-up';
import type { TileNode } from '../../../ui/nodes';
import type { Intent, State } from '../state';
import { gameText, pegsText, promptText } from '../words';
import { entryTiles, fixedTiles } from './board';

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

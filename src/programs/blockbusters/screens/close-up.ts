import { rect } from '../../../display/geometry';
import { columnOf, halfRowOf } from '../../../games/blockbusters/board';
import type { CloseUp, Piece } from '../../../ui/close-up';
import type { Ink } from '../../../ui/inks';
import { nameOf, SEATS, sideOf, winsOf, type Records, type State } from '../state';
import { wayOf } from '../words';
import { SURFACES } from './board';
import { desksOf } from './desks';
import type { Face, Show } from './show';

const ARROWS = { across: '↔', down: '↕', waiting: '' };

/** An owner is told by its direction as well as its colour. */
const LOOKS: Readonly<Record<Face['kind'], [Ink, string?]>> = {
  free: ['tile'],
  clue: ['second'],
  blue: ['first', ARROWS.across],
  white: ['second', ARROWS.down],
  gold: ['tile', '✓'],
  blocked: ['shadow', '×'],
};

function pieceOf({ kind, letters, link }: Face, cell: number): Piece {
  const [ink, mark = letters] = LOOKS[kind];
  return {
    id: `cell-${cell}`,
    rect: rect(3 * columnOf(cell), halfRowOf(cell), 4, 2),
    text: link >= 0 ? '★' : mark,
    shape: 'hexagon',
    ink,
  };
}

export function closeUpOf(state: State, show: Show, records: Records): CloseUp {
  const { round, daily, typed } = state;
  const { faces, entry, prompt, panel, choices } = show;
  const edges: [Ink, Ink] = round?.goldRun
    ? ['tile', 'panel']
    : ['first', daily ? 'panel' : 'second'];
  return {
    caption: entry?.isPerson === false ? `${entry.name}: ${typed}` : (show.touchPrompt ?? prompt),
    text: panel,
    rows: 4,
    board: choices ? undefined : { width: 16, height: 9, edges, pieces: faces.map(pieceOf) },
    seats: round
      ? SEATS.map((seat) => {
          const wins = winsOf(round, seat);

          const text = `${ARROWS[wayOf(round, seat)]} ${nameOf(records, seat)}${wins > 0 ? ` (${wins}\u00a0won)` : ''}`;
          return { text, ink: SURFACES[sideOf(round, seat)] };
        })
      : desksOf(state, records).map(({ line, surface }) => ({ text: line, ink: surface })),
  };
}

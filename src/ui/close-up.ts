import type { Rect, Size } from '../display/geometry';
import type { Ink } from './inks';

export interface Piece {
  /** A piece with the id of a node is pressed, chosen and disabled as that node is. */
  id: string;
  /** In the board's own units. */
  rect: Rect;
  text: string;
  shape: 'hexagon' | 'tile' | 'peg' | 'text' | 'note';
  ink?: Ink | undefined;
  /** Where that is not as its node has it. */
  selected?: boolean | undefined;
}

export interface Board extends Size {
  pieces: readonly Piece[];
  /** The colours of its left and right edges, and of its top and bottom. */
  edges?: readonly [Ink, Ink];
}

/** What matters most on a screen, for showing at the size of a finger, whatever the machine. */
export interface CloseUp {
  /** Small facts, such as the clock. */
  caption: string;
  text: string;
  /** The lines to keep for the text, so that nothing moves as it changes. */
  rows: number;
  board?: Board | undefined;
  /** Stands in for the buzzer nodes' labels, in seat order. */
  seats?: readonly { text: string; ink: Ink }[];
}

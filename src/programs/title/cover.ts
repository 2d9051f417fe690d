import type { Rect } from '../../display/geometry';
import type { Brush } from '../../ui/nodes';
import type { Area } from '../../ui/screen';
import type { LetteringStyle } from './lettering';

/** What goes on a program's title screen and in its About box. */
export interface Cover {
  lettering: LetteringStyle;
  /** The button that leaves the title screen, where that is not Play. */
  verb?: string;
  /** At most 34 characters. */
  credit: string;
  /** Must wrap into eight lines of 37 characters, and seven of 52. */
  instructions: string;
  /** For a finger or a pad, where the instructions name keys. */
  keylessInstructions?: string;
  about: string;
  /** A small picture of the game, for the page layout. The box is 26 units high. */
  drawEmblem(brush: Brush, box: Rect, area: Area): void;
}

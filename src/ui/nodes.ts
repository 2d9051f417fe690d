import { rect, type Point, type Rect } from '../display/geometry';
import type { BackingInk, Ink } from './inks';
import type { Intent, SystemIntent } from './intents';

/** An ellipse that fills `box`. */
export function fillOval(brush: Brush, box: Rect, ink: Ink): void {
  for (let y = 0; y < box.height; y++) {
    const fromMiddle = (2 * y + 1) / box.height - 1;
    const gap = Math.round((box.width / 2) * (1 - Math.sqrt(1 - fromMiddle ** 2)));
    brush.fill(rect(box.x + gap, box.y + y, box.width - 2 * gap, 1), ink);
  }
}

export interface TextStyle {
  ink?: Ink;
  bold?: boolean;
  tiny?: boolean;
  reverse?: boolean;
  underline?: boolean;
  grey?: boolean;
  flash?: boolean;
}

interface Placed {
  id: string;
  /** In pixels of the area that the program was given. */
  rect: Rect;
}

export interface TextNode extends Placed, TextStyle {
  kind: 'text';
  /** They share the rectangle's height equally. */
  lines: readonly string[];
  align?: 'left' | 'centre' | 'right';
  /** What a screen reader gets, where that is not the lines. Empty for decoration. */
  name?: string;
  /** Other nodes lie on it. */
  backdrop?: boolean;
}

/** A frame that other nodes lie on. */
export interface PanelNode extends Placed {
  kind: 'panel';
  /** Shown by machines whose windows have a banner row. */
  banner?: string;
  /** A bare ground, for content that reaches the edges. */
  borderless?: boolean;
}

export interface Control<I extends Intent = Intent> {
  id: string;
  label: string;
  intent: I | SystemIntent;
  /** The accessible name, where that is not the label. */
  name?: string;
  /** Keys that press it, as KeyboardEvent.key in lower case for letters. The first is shown. */
  keys?: readonly string[];
  disabled?: boolean;
  /** A buzzer acts as the pointer goes down, and is never too soon. An eraser goes with the keypad. */
  purpose?: 'buzzer' | 'eraser' | undefined;
  /** Whose buzzer it is, from 0. */
  seat?: number | undefined;
  /** It is made to be pressed in quick succession. On any other, a double click is one press. */
  repeats?: boolean;
}

export interface ButtonNode<I extends Intent = Intent> extends Placed, Control<I> {
  kind: 'button';
  /** Its face, where that tells whose it is. */
  surface?: BackingInk;
}

/** A square that holds one large character. */
export interface TileNode<I extends Intent = Intent> extends Placed {
  kind: 'tile';
  label: string;
  name: string;
  /** A key to press, a slot to fill, or a fixed piece. */
  shape: 'key' | 'slot' | 'fixed';
  ink?: Ink;
  selected?: boolean;
  intent?: I;
  disabled?: boolean;
  repeats?: boolean;
  /** Draws on its face. */
  draw?(brush: Brush): void;
}

export interface TextInput<I extends Intent = Intent> {
  value: string;
  maxLength: number;
  edit(text: string): I | SystemIntent;
  /** Most players will accept the value as it stands, so a phone's keyboard stays down. */
  optional?: boolean;
  /** The value is only an offer. It comes selected, so that typing replaces it. */
  offered?: boolean;
  /** Sent when the focus comes to it. */
  entered?: I;
  /** It has the focus until that is moved, in place of the first field. */
  resumes?: boolean;
}

export interface FieldNode<I extends Intent = Intent> extends Placed {
  kind: 'field';
  name: string;
  input: TextInput<I>;
  /** The id of the field that Enter moves on to. */
  next?: string | undefined;
  /** When set, the field is closed: it shows its text, and pressing it sends this. */
  open?: I;
}

export interface MeterNode extends Placed {
  kind: 'meter';
  name: string;
  /** From 0 to 1. */
  fraction: number;
  ink: Ink;
}

/** What an art node draws with. Coordinates count from the node's corner. */
export interface Brush {
  fill(box: Rect, ink: Ink): void;
  /** Centres text in the machine's largest face. */
  large(box: Rect, text: string, ink: Ink): void;
  /** Centres text in the machine's ordinary face. */
  small(box: Rect, text: string, ink: Ink): void;
  /** True and false by turns, once a second. Always true for people who want no motion. */
  flash(): boolean;
}

export interface ArtNode<I extends Intent = Intent> extends Placed {
  kind: 'art';
  /** Empty for decoration. */
  name: string;
  draw(brush: Brush): void;
  intent?: I;
  disabled?: boolean;
  selected?: boolean;
  /** Its shape, from the node's corner, where that is not the whole rectangle. */
  covers?(point: Point): boolean;
  /** Other nodes lie on it. */
  backdrop?: boolean;
}

export type Node<I extends Intent = Intent> =
  TextNode | PanelNode | ButtonNode<I> | TileNode<I> | FieldNode<I> | MeterNode | ArtNode<I>;

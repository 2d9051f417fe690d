import type { Framebuffer, Paint } from '../../display/framebuffer';
import type { Point, Rect, Size } from '../../display/geometry';
import type { FieldGrid } from '../../ui/field-text';
import type { Ink } from '../../ui/inks';
import type { Intent } from '../../ui/intents';
import type {
  ButtonNode,
  FieldNode,
  MeterNode,
  PanelNode,
  TextStyle,
  TileNode,
} from '../../ui/nodes';
import type { Look } from '../../ui/scene';

/** How a machine paints each kind of node. Rectangles are in screen pixels by now. */
export interface Skin {
  ink(ink: Ink): Paint;
  cell(style: TextStyle): Size;
  text(target: Framebuffer, at: Point, text: string, style: TextStyle, look: Look): void;
  large(target: Framebuffer, box: Rect, text: string, ink: Ink): void;
  small(target: Framebuffer, box: Rect, text: string, ink: Ink): void;
  panel(target: Framebuffer, node: PanelNode): void;
  button(target: Framebuffer, node: ButtonNode<Intent>, look: Look): void;
  tile(target: Framebuffer, node: TileNode<Intent>, look: Look): void;
  fieldGrid(node: FieldNode<Intent>): FieldGrid;
  field(target: Framebuffer, node: FieldNode<Intent>, look: Look): void;
  meter(target: Framebuffer, node: MeterNode): void;
  /** Marks the art node that has the focus. */
  focusMark(target: Framebuffer, box: Rect): void;
}

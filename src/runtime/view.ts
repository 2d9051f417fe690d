import type { MenuPosition } from '../ui/intents';
import type { Effects } from '../ui/motion';
import type { Node } from '../ui/nodes';
import type { Part, Scene } from '../ui/scene';
import type { Screen } from '../ui/screen';

/** A screen, and the scene that a machine has made of it. */
export interface Shown {
  screen: Screen;
  scene: Scene;
  menu: MenuPosition | null;
  /** The same scene with its nodes as a motion has posed them. */
  posed(nodes: readonly Node[], effects: Effects): Scene;
}

/** What is on show, as input sees it. */
export interface View extends Shown {
  /** The part with the focus: the one that Tab reached, or else the first open field. */
  focused: Part | undefined;
  caret: number;
  /** The other end of the selection. */
  anchor: number;
}

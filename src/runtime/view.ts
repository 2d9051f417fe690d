import type { MenuPosition } from '../ui/intents';
import type { Part, Scene } from '../ui/scene';
import type { Screen } from '../ui/screen';

/** What is on show, as input sees it. */
export interface View {
  screen: Screen;
  scene: Scene;
  menu: MenuPosition | null;
  /** The part with the focus: the one that Tab reached, or else the first open field. */
  focused: Part | undefined;
  caret: number;
  /** The other end of the selection. */
  anchor: number;
}

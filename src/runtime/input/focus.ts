import { clamp } from '../../common/lists';
import { tabStops, type Scene } from '../../ui/scene';
import type { View } from '../view';
import type { Edit } from './text-editing';

/** Which part takes the keys, and where the caret is. It is kept by id, so it survives any layout. */
export class Focus {
  /** Null leaves the focus to the first open field. */
  id: string | null = null;
  /** Null until the user has typed or moved the caret. */
  private fromEnd: { caret: number; anchor: number } | null = null;
  private fields = '';
  private field: string | undefined;
  private value = '';

  /** Counted from the end, which stays right when a program reshapes what was typed. */
  select({ text, caret, anchor = caret }: Edit): void {
    this.fromEnd = { caret: text.length - caret, anchor: text.length - anchor };
  }

  /** Finds the focus in a new scene. It starts afresh when a field opens or closes. */
  resolve(scene: Scene): Pick<View, 'focused' | 'caret' | 'anchor'> {
    if (scene.layers.some(({ role }) => role === 'menu'))
      return { focused: undefined, caret: 0, anchor: 0 };
    const stops = tabStops(scene);
    const fields = stops.filter(({ input }) => input);
    const fieldIds = fields.map(({ id }) => id).join();
    const isGone = !stops.some(({ id }) => id === this.id);
    if (isGone || fieldIds !== this.fields) this.id = null;
    this.fields = fieldIds;
    const focused =
      stops.find(({ id }) => id === this.id) ??
      fields.find(({ input }) => input?.resumes) ??
      fields[0];
    const { value = '', offered } = focused?.input ?? {};
    if (focused?.id !== this.field || value !== this.value) this.fromEnd = null;
    this.field = focused?.id;
    this.value = value;
    const { caret, anchor } = this.fromEnd ?? { caret: 0, anchor: offered ? value.length : 0 };
    const place = (fromEnd: number): number => clamp(value.length - fromEnd, 0, value.length);
    return { focused, caret: place(caret), anchor: place(anchor) };
  }
}

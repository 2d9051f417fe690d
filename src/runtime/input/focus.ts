import { tabStops, type Part, type Scene } from '../../ui/scene';

/** Which part takes the keys, and where the caret is. It is kept by id, so it survives any layout. */
export class Focus {
  /** Null leaves the focus to the first open field. */
  id: string | null = null;
  private caretFromEnd = 0;
  private fields = '';
  private field: string | undefined;

  moveTo(id: string | null): void {
    this.id = id;
  }

  /** Counted from the end, which stays right when a program reshapes what was typed. */
  setCaret(text: string, caret: number): void {
    this.caretFromEnd = Math.max(0, text.length - caret);
  }

  /** Finds the focus in a new scene. It starts afresh when a field opens or closes. */
  resolve(scene: Scene): { focused: Part | undefined; caret: number } {
    if (scene.layers.some(({ role }) => role === 'menu')) return { focused: undefined, caret: 0 };
    const stops = tabStops(scene);
    const fields = stops.filter(({ input }) => input);
    const fieldIds = fields.map(({ id }) => id).join();
    const isGone = !stops.some(({ id }) => id === this.id);
    if (isGone || fieldIds !== this.fields) this.id = null;
    this.fields = fieldIds;
    const focused = stops.find(({ id }) => id === this.id) ?? fields[0];
    if (focused?.id !== this.field) this.caretFromEnd = 0;
    this.field = focused?.id;
    return { focused, caret: Math.max(0, (focused?.input?.value.length ?? 0) - this.caretFromEnd) };
  }
}

import type { Key } from '../../../machines/body';

const SHIFT = 'Shift';

/** Makes a case's keys type, and move with the real keys that stand for them. */
export class CaseKeyboard {
  /** What is down, by the pointer or real key that holds it. */
  private readonly held = new Map<number | string, Key>();
  private latched: readonly string[] = [];
  private isShifted = false;

  constructor(
    private readonly caps: ReadonlyMap<Key, SVGElement>,
    private readonly type: (key: string) => void,
  ) {
    for (const [key, cap] of caps) {
      cap.addEventListener('pointerdown', ({ button, pointerId }) => {
        if (button !== 0) return;
        this.held.set(pointerId, key);
        this.press(key);
      });
      for (const ending of ['pointerup', 'pointerleave', 'pointercancel'] as const)
        cap.addEventListener(ending, ({ pointerId }) => this.release(pointerId));
    }
    addEventListener('keydown', (event) => this.follow(event), { capture: true });
    addEventListener(
      'keyup',
      ({ key, code }) => {
        // A Mac reports no release for a key that was pressed with Cmd.
        if (key === 'Meta') this.held.clear();
        this.release(code);
      },
      { capture: true },
    );
    addEventListener('blur', () => {
      this.held.clear();
      this.show();
    });
  }

  setLatched(latched: readonly string[]): void {
    if (latched.join() === this.latched.join()) return;
    this.latched = [...latched];
    this.show();
  }

  private press({ key, shifted }: Key): void {
    const typed = (this.isShifted ? shifted : undefined) ?? key;
    this.isShifted = key === SHIFT && !this.isShifted;
    this.show();
    if (key !== SHIFT) this.type(typed);
  }

  private follow({ key: name, code }: KeyboardEvent): void {
    if (this.held.has(code)) return;
    const keys = [...this.caps.keys()];
    const match =
      keys.find(({ aliases }) => aliases?.includes(code) === true || aliases?.includes(name)) ??
      keys.find(({ key, shifted }) => key === name || shifted === name);
    if (!match) return;
    this.held.set(code, match);
    this.show();
  }

  private release(holder: number | string): void {
    this.held.delete(holder);
    this.show();
  }

  private show(): void {
    const down = new Set(this.held.values());
    for (const [key, cap] of this.caps) {
      const isLatched = key.key === SHIFT ? this.isShifted : this.latched.includes(key.key);
      cap.classList.toggle('down', isLatched || down.has(key));
      cap.classList.toggle('latched', isLatched);
    }
  }
}

/** In CSS pixels. A keyboard is taller than this, and a browser's bars are not. */
const LEAST_KEYBOARD = 120;

function focusedField(): HTMLElement | null {
  return document.querySelector('.twin input:focus');
}

function visibleHeight(): number {
  return visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
}

/**
 * Lends the typing to the device's own keyboard, which comes up for a real `<input>`. No event tells
 * of its closing: an iPhone takes the focus away, and Android only gives the room back.
 */
export class HandOver {
  private lent: { width: number; before: number; lowest: number } | null = null;

  constructor(private readonly changed: () => void) {
    // The focus is nowhere on its way from one field to the next.
    addEventListener('focusout', () => setTimeout(() => this.check()));
    visualViewport?.addEventListener('resize', () => this.followRoom());
    addEventListener('pointerdown', (event) => this.followTouch(event), { capture: true });
  }

  get isOn(): boolean {
    return this.lent !== null;
  }

  /** A phone raises its keyboard only for a focus that comes as the finger lifts. */
  begin(id: string): void {
    const field = document.querySelector<HTMLElement>(
      `.twin > :not([inert]) input[data-part="${CSS.escape(id)}"]`,
    );
    if (!field) return;
    field.blur();
    field.focus({ preventScroll: true });
    this.lent = { width: innerWidth, before: visibleHeight(), lowest: visibleHeight() };
    this.changed();
  }

  /** Ends it if no field has the focus any more. */
  check(): void {
    if (!this.lent || focusedField()) return;
    this.lent = null;
    this.changed();
  }

  private end(): void {
    focusedField()?.closest<HTMLElement>('#screen')?.focus({ preventScroll: true });
    this.check();
  }

  private followRoom(): void {
    if (!this.lent) return;
    const height = visibleHeight();
    if (innerWidth !== this.lent.width)
      this.lent = { width: innerWidth, before: Infinity, lowest: height };
    else if (height > this.lent.lowest + LEAST_KEYBOARD) this.end();
    else this.lent.lowest = Math.min(this.lent.lowest, height);
  }

  /** A touch on a field that has the focus would raise a keyboard. It is also the way back if none came. */
  private followTouch({ pointerType, target }: PointerEvent): void {
    if (pointerType !== 'touch' || !(target instanceof Element && target.closest('#screen')))
      return;
    if (!this.lent || this.lent.before - this.lent.lowest < LEAST_KEYBOARD) this.end();
  }
}

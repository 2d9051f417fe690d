import { PAD_INPUT } from '../tools/keys';

const BEGINNINGS = ['keydown', 'pointerdown', 'click', 'wheel', 'input', PAD_INPUT];
/** What follows a press of a finger or a mouse button. */
const SEQUELS = ['touchstart', 'mousedown', 'pointerup', 'touchend', 'mouseup', 'click'];
/** Scrolling would have to wait for a listener that might cancel these. */
const SCROLLING = ['wheel', 'touchstart'];
/** A mouse on a table that shakes is not a visitor. */
const LEAST_MOVE = 4;
/** A hand that takes hold of a mouse may click as well. */
const GRAB_MS = 300;

export interface GateHost {
  /** Sees every event first. */
  observe(event: Event): void;
  /** Someone is there. Returns true if the input has done its work by saying so. */
  notePresence(): boolean;
}

/** Tells of every kind of input, and keeps the whole of one that was used up from the page. */
export class InputGate {
  private spentKey: string | null = null;
  private isPressSpent = false;
  private grabbedAt = -Infinity;
  private pointer = { x: Infinity, y: Infinity };

  constructor(private readonly host: GateHost) {
    const listener = (event: Event): void => {
      host.observe(event);
      if (!this.isSpent(event)) return;
      event.stopImmediatePropagation();
      if (!SCROLLING.includes(event.type)) event.preventDefault();
    };
    for (const type of new Set([
      ...BEGINNINGS,
      ...SEQUELS,
      'keyup',
      'pointermove',
      'pointercancel',
    ]))
      addEventListener(type, listener, { capture: true, passive: SCROLLING.includes(type) });
  }

  private isSpent(event: Event): boolean {
    if (event instanceof KeyboardEvent) return this.isKeySpent(event);
    if (event instanceof PointerEvent && event.type === 'pointermove') {
      this.followMove(event);
      return false;
    }
    if (event instanceof PointerEvent && event.type === 'pointerdown') {
      const isPartOfLast = event.isPrimary
        ? performance.now() - this.grabbedAt < GRAB_MS
        : this.isPressSpent;
      return (this.isPressSpent = this.host.notePresence() || isPartOfLast);
    }
    // A click with no pointer behind it comes from a key, or from assistive technology.
    const isByPress = !(
      event instanceof MouseEvent &&
      event.type === 'click' &&
      event.detail === 0
    );
    if (this.isPressSpent && isByPress && SEQUELS.includes(event.type)) {
      this.isPressSpent = event.type !== 'click';
      return true;
    }
    return BEGINNINGS.includes(event.type) && this.host.notePresence();
  }

  private isKeySpent({ type, code, repeat }: KeyboardEvent): boolean {
    const wasSpent = code === this.spentKey;
    if (type === 'keyup') return wasSpent;
    const isSpent = this.host.notePresence() || (wasSpent && repeat);
    if (isSpent || wasSpent) this.spentKey = isSpent ? code : null;
    return isSpent;
  }

  private followMove({ clientX: x, clientY: y }: PointerEvent): void {
    if (Math.hypot(x - this.pointer.x, y - this.pointer.y) < LEAST_MOVE) return;
    this.pointer = { x, y };
    if (this.host.notePresence()) this.grabbedAt = performance.now();
  }
}

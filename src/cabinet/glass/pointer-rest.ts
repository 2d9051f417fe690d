/** Holds an action back while a pointer is down, so that nothing moves under a click. */
export class PointerRest {
  private readonly held = new Set<number>();
  private readonly waiting: (() => void)[] = [];

  constructor(page: EventTarget) {
    const note = (event: Event): void => {
      const { type, pointerId, buttons } = event as PointerEvent;
      // A move tells of a press from before the page began, or a release that a context menu took.
      if (type === 'pointerdown' || (type === 'pointermove' && buttons > 0))
        this.held.add(pointerId);
      // The release itself must still meet things where they were.
      else if (this.held.delete(pointerId)) setTimeout(() => this.runIfResting());
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
      page.addEventListener(type, note, { capture: true });
  }

  run(action: () => void): void {
    this.waiting.push(action);
    this.runIfResting();
  }

  private runIfResting(): void {
    if (this.held.size === 0) for (const action of this.waiting.splice(0)) action();
  }
}

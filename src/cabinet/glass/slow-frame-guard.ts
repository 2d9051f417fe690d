import type { PointerRest } from './pointer-rest';
import type { GlassStyle } from './renderer';

/** Frames come only with changes, so what matters is that each one feels immediate. */
export const BUDGET_MS = 100;
// These tell a device that is too slow from one that is busy now and then.
const JUDGED = 10;
const MOST_LATE = 7;

function isTooSlow(times: readonly number[]): boolean {
  return times.filter((ms) => ms > BUDGET_MS).length > MOST_LATE;
}

/** Gives up a style that the device is too slow for. Only `forget` brings it back. */
export class SlowFrameGuard {
  private readonly recentTimes = new Map<GlassStyle, number[]>();
  private readonly givenUp = new Set<GlassStyle>();
  private isTiming = false;

  constructor(
    private readonly rest: PointerRest,
    private readonly changed: () => void,
  ) {}

  allows(style: GlassStyle): boolean {
    return !this.givenUp.has(style);
  }

  forget(): void {
    this.recentTimes.clear();
    this.givenUp.clear();
  }

  /** Times one frame at a time, and lets the others pass. */
  async time(style: GlassStyle, frameMs: () => Promise<number>): Promise<void> {
    const times = this.recentTimes.get(style) ?? [];
    if (this.isTiming || isTooSlow(times)) return;
    this.recentTimes.set(style, times);
    this.isTiming = true;
    times.push(await frameMs());
    this.isTiming = false;
    if (times.length > JUDGED) times.shift();
    if (!isTooSlow(times)) return;
    this.rest.run(() => {
      this.givenUp.add(style);
      this.changed();
    });
  }
}

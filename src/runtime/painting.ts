import { Framebuffer, type Picture } from '../display/framebuffer';
import { around, overlaps, rect, type Point, type Rect } from '../display/geometry';
import type { Display, Machine } from '../machines/machine';
import type { Part, PartState } from '../ui/scene';
import type { View } from './view';

/** Neighbours overlap, so many boxes would paint the same parts many times. */
const MOST_BOXES = 4;

interface Moment {
  /** The ids of the parts that a motion has in hand. */
  moved: readonly string[] | 'all';
  /** Milliseconds since the last input, from which every blink counts. Null stills them. */
  elapsed: number | null;
  pressed: string | null;
  pointer: Point | null;
  isBusy: boolean;
}

/** One machine's framebuffer. While nothing but time passes, it repaints only clocks, blinks and what moves. */
export class Painting {
  /** The `elapsed` at which a blink will next change the picture. */
  nextBlink = Infinity;
  private readonly framebuffer: Framebuffer;
  private blinking = new Set<string>();
  private moved: Moment['moved'] = [];
  /** Where the pointer was and what it held, at the last painting. Null once that is out of date. */
  private pose: string | null = null;

  constructor(
    private readonly machine: Machine,
    readonly display: Display,
  ) {
    const { width, height } = display;
    this.framebuffer = new Framebuffer(width, height);
  }

  /** Anything may have changed. */
  spoil(): void {
    this.pose = null;
  }

  paint(view: View, moment: Moment): Picture {
    const { framebuffer } = this;
    const { layers, palette, border } = view.scene;
    const parts = layers.flatMap((layer) => layer.parts);
    const whole = rect(0, 0, framebuffer.width, framebuffer.height);
    const pose = [moment.pointer?.x, moment.pointer?.y, moment.pressed, moment.isBusy].join();
    const boxes = (pose === this.pose && this.changedBoxes(parts, view, moment)) || [whole];
    this.moved = moment.moved;
    this.pose = pose;
    this.blinking = new Set();
    this.nextBlink = Infinity;
    for (const box of boxes) {
      framebuffer.clip = box;
      framebuffer.fill(box, 0);
      for (const part of parts)
        if (overlaps(part.rect, box)) part.paint(framebuffer, this.stateOf(part, view, moment));
      if (moment.pointer) this.machine.drawPointer?.(framebuffer, moment.pointer, moment.isBusy);
    }
    return { framebuffer, palette, border };
  }

  /** Null if it is all to be painted. What has just stopped moving is painted once more. */
  private changedBoxes(parts: readonly Part[], { screen }: View, { moved }: Moment): Rect[] | null {
    if (moved === 'all' || this.moved === 'all') return null;
    const ids = new Set([...this.blinking, ...this.moved, ...moved, ...(screen.clockNodes ?? [])]);
    const boxes = parts.filter(({ id }) => ids.has(id)).map((part) => part.rect);
    return boxes.length > MOST_BOXES ? [around(boxes)] : boxes;
  }

  private stateOf(
    part: Part,
    { focused, caret, anchor }: View,
    { elapsed, pressed }: Moment,
  ): PartState {
    return {
      focused: part.id === focused?.id && part.focusable === true,
      pressed: part.id === pressed && !part.disabled,
      caret,
      anchor,
      blink: (onMs, offMs) => {
        this.blinking.add(part.id);
        if (elapsed === null) return true;
        const phase = elapsed % (onMs + offMs);
        const isOn = phase < onMs;
        this.nextBlink = Math.min(this.nextBlink, elapsed - phase + (isOn ? onMs : onMs + offMs));
        return isOn;
      },
    };
  }
}

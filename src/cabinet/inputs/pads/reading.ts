const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

export type Direction = (typeof DIRECTIONS)[number];
type PadCommand = 'press' | 'back' | 'erase' | 'menu' | 'previous' | 'next' | 'start';
export type Signal = Direction | PadCommand;

export interface PadState {
  index: number;
  id: string;
  mapping: string;
  connected?: boolean;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** By button number. Arcade encoders number their buttons in the same way. */
const COMMANDS: readonly PadCommand[] = [
  'press',
  'back',
  'erase',
  'menu',
  'previous',
  'next',
  'press',
  'press',
  'menu',
  'start',
];
const FIRST_DIRECTION_BUTTON = 12;
const PUSHED = 0.55;
const LET_GO = 0.35;
/** Where Windows and macOS put a hat: eight steps clockwise from -1, and at rest beyond 1. */
const HAT_AXIS = 9;
const HAT: readonly Direction[] = ['up', 'right', 'down', 'left'];

export function isDirection(signal: Signal): signal is Direction {
  return DIRECTIONS.some((direction) => direction === signal);
}

/** Headsets and the like report buttons, but nothing to steer with. */
export function canPlay({ mapping, axes, buttons, connected }: PadState): boolean {
  return connected !== false && buttons.length > 0 && (mapping === 'standard' || axes.length >= 2);
}

/** Turns one pad's buttons and axes into what is being held. */
export class PadReader {
  /** A trigger rests at one end of its axis, so an axis counts only once it is seen at rest. */
  private readonly rested = new Set<number>();
  private hasHat = false;
  private leaning: Direction | undefined;

  read(pad: PadState): Set<Signal> {
    const hasCross = pad.mapping === 'standard' || pad.buttons.length >= 16;
    const held = pad.buttons.map(({ pressed }, index) => {
      if (!pressed) return undefined;
      return COMMANDS[index] ?? (hasCross ? DIRECTIONS[index - FIRST_DIRECTION_BUTTON] : undefined);
    });
    this.leaning = this.stick(pad);
    return new Set([...held, this.leaning, this.hat(pad)].filter((each) => each !== undefined));
  }

  private stick({ axes, mapping }: PadState): Direction | undefined {
    const value = (axis: number): number => {
      const lean = axes[axis] ?? 0;
      if (Math.abs(lean) < LET_GO) this.rested.add(axis);
      return this.rested.has(axis) ? lean : 0;
    };
    // Linux gives a hat the last two axes.
    const hasLastPair = mapping !== 'standard' && axes.length >= 4 && axes.length <= HAT_AXIS;
    const pairs = (hasLastPair ? [0, axes.length - 2] : [0]).map(
      (first) => [value(first), value(first + 1)] as const,
    );
    for (const [x, y] of pairs) {
      const leans = { up: -y, down: y, left: -x, right: x };
      if (this.leaning && leans[this.leaning] > LET_GO) return this.leaning;
      const most = Math.max(Math.abs(x), Math.abs(y));
      if (most > PUSHED) return DIRECTIONS.find((direction) => leans[direction] === most);
    }
    return undefined;
  }

  private hat({ axes }: PadState): Direction | undefined {
    const value = axes[HAT_AXIS] ?? 0;
    if (value > 1.1) this.hasHat = true;
    return this.hasHat && value <= 1.1 ? HAT[Math.round((value + 1) * 3.5) / 2] : undefined;
  }
}

import { canPlay, isDirection, PadReader, type PadState, type Signal } from './reading';
import type { Port } from '../../../runtime/snapshot';
import { liveParts } from '../../../ui/scene';

/** How long a contestant may go on hammering the button that buzzed. */
const HAMMERING_MS = 500;

/** Gives each pad its seat's buzzer, and the answer to whoever buzzed first. */
export class Buzzers {
  private turn: { seat: number; name: string; quietUntil: number } | null = null;

  constructor(private readonly port: Pick<Port, 'dispatch' | 'snapshot'>) {}

  /** Returns whether the event was used up. */
  take({ seat, signal }: PadEvent, seated: readonly number[], now: number): boolean {
    const { port, turn } = this;
    const open = liveParts(port.snapshot().view.scene).filter(
      ({ purpose, disabled }) => purpose === 'buzzer' && !disabled,
    );
    if (open.length > 0 && isDirection(signal)) return true;
    if (open.length > 0 && signal !== 'menu' && signal !== 'start') {
      // Against the computer, any pad will do.
      const buzzer = open.length === 1 ? open[0] : open.find((each) => each.seat === seat);
      if (!buzzer) return true;
      port.dispatch({ type: 'press', id: buzzer.id });
      this.turn = { seat, name: port.snapshot().turn, quietUntil: now + HAMMERING_MS };
      return true;
    }
    if (turn?.name !== port.snapshot().turn || !seated.includes(turn.seat)) {
      this.turn = null;
      return false;
    }
    if (seat !== turn.seat) return true;
    if (isDirection(signal)) turn.quietUntil = now;
    return signal === 'press' && now < turn.quietUntil;
  }
}

export interface PadEvent {
  seat: number;
  signal: Signal;
  /** The press that took the seat. */
  joins: boolean;
}

interface Known {
  id: string;
  reader: PadReader;
  seat: number | null;
  /** When each held signal next repeats. */
  held: Map<Signal, number>;
}

const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 120;

/** Who holds which pad. Pads are told apart by slot, since two of a kind have the same id. */
export class Seats {
  private readonly known = new Map<number, Known>();
  private readonly vacated = new Map<string, number>();

  get taken(): number[] {
    return [...this.known.values()].flatMap(({ seat }) => seat ?? []);
  }

  /** The slot of each seat's pad. */
  get slots(): Map<number, number> {
    return new Map(
      [...this.known].flatMap(([slot, { seat }]) => (seat === null ? [] : [[seat, slot] as const])),
    );
  }

  poll(slots: readonly (PadState | null)[], now: number): PadEvent[] {
    const pads = slots.filter((pad) => pad !== null).filter(canPlay);
    for (const [index, { id, seat }] of this.known) {
      if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
      this.known.delete(index);
      if (seat !== null) this.vacated.set(`${index} ${id}`, seat);
    }
    return pads.flatMap((pad) => this.eventsOf(pad, now));
  }

  private eventsOf(pad: PadState, now: number): PadEvent[] {
    const known = this.known.get(pad.index) ?? {
      id: pad.id,
      reader: new PadReader(),
      seat: null,
      held: new Map<Signal, number>(),
    };
    this.known.set(pad.index, known);
    const { held } = known;
    const signals = known.reader.read(pad);
    for (const signal of held.keys()) if (!signals.has(signal)) held.delete(signal);
    const due = [...signals].filter((signal) => (held.get(signal) ?? now) <= now);
    for (const signal of due) {
      const wait = held.has(signal) ? REPEAT_MS : FIRST_REPEAT_MS;
      held.set(signal, isDirection(signal) ? now + wait : Infinity);
    }
    const joins = known.seat === null;
    if (joins && !pad.buttons.some(({ pressed }) => pressed)) return [];
    if (due.length === 0) return [];
    const seat = (known.seat ??= this.seatFor(pad));
    return due.map((signal) => ({ seat, signal, joins }));
  }

  private seatFor({ index, id }: PadState): number {
    const { taken } = this;
    const former = this.vacated.get(`${index} ${id}`);
    if (former !== undefined && !taken.includes(former)) return former;
    let seat = 0;
    while (taken.includes(seat)) seat++;
    return seat;
  }
}

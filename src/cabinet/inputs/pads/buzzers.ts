import type { Port } from '../../../runtime/snapshot';
import { liveParts } from '../../../ui/scene';
import { isDirection } from './reading';
import type { PadEvent } from './seats';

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

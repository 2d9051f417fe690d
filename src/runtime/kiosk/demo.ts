import type { Picture } from '../../display/picture';
import type { Machine } from '../../machines/machine';
import type { Program } from '../../programs/program';
import { answering, EXIT, type Intent } from '../../ui/intents';
import type { Host } from '../host';
import { Station } from '../station';
import { memoryBackend } from '../storage/backend';
import { Store } from '../storage/store';
import { changeOptions, type Options } from './options';

type ShowHost = Omit<Host, 'store'>;

/** A station that is thrown away afterwards. Of all that is stored, it knows only what is withheld. */
function showStation(machine: Machine, host: ShowHost, options: Partial<Options>): Station {
  const { withheldGames = [], withheldMachines = [], withheldFiles = [] } = options;
  const store = new Store(memoryBackend(), () => undefined);
  changeOptions(store, { withheldGames, withheldMachines, withheldFiles });
  return new Station({ ...host, isKiosk: () => true, store }, machine);
}

/** A machine's desktop, as a visitor would find it. */
export function desktopPicture(machine: Machine, host: ShowHost, options: Options): Picture {
  const station = showStation(machine, host, options);
  station.send(EXIT);
  return station.picture();
}

/** A computer player at a game. */
export class Demo {
  readonly station: Station;
  private move: { at: number; intent: Intent } | null = null;
  private plannedFrom: unknown;

  constructor(
    program: Program,
    machine: Machine,
    private readonly host: ShowHost,
    options: Partial<Options> = {},
  ) {
    this.station = showStation(machine, host, options);
    this.station.open(program, null);
    this.plan();
  }

  get isOver(): boolean {
    return this.move === null;
  }

  /** The host's time at which `step` next has something to do. */
  get nextStep(): number {
    return Math.min(this.move?.at ?? Infinity, this.station.nextChange());
  }

  step(): void {
    const { station, move } = this;
    station.tick();
    const isOvertaken = station.activity?.state !== this.plannedFrom;
    const isDue = move !== null && move.at <= this.host.now();
    if (isDue && !isOvertaken) station.send(move.intent);
    if (station.activity?.asking) station.send(answering(true));
    // A file may have been read since the last step.
    if (isOvertaken) station.invalidate();
    if (isDue || isOvertaken) this.plan();
  }

  private plan(): void {
    const { activity } = this.station;
    const next = activity?.program.autoplay?.(activity.state, activity.context());
    this.plannedFrom = activity?.state;
    this.move = next ? { at: this.host.now() + next.after, intent: next.intent } : null;
  }
}

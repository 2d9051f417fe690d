import type { Machine } from '../../machines/machine';
import type { Program } from '../../programs/program';
import type { Intent } from '../../ui/intents';
import type { Host } from '../host';
import { Runtime } from '../runtime';
import { memoryBackend, Store } from '../storage/store';

/** A computer player at a game, in a runtime and a store that are thrown away afterwards. */
export class Demo {
  readonly runtime: Runtime;
  private move: { at: number; intent: Intent } | null = null;
  private plannedFrom: unknown;

  constructor(
    program: Program,
    machine: Machine,
    private readonly host: Omit<Host, 'store'>,
  ) {
    const store = new Store(memoryBackend(), () => undefined);
    this.runtime = new Runtime({ ...host, isKiosk: () => true, store }, machine);
    this.runtime.open(program, null);
    this.plan();
  }

  get isOver(): boolean {
    return this.move === null;
  }

  /** The host's time at which `step` next has something to do. */
  get nextStep(): number {
    return Math.min(this.move?.at ?? Infinity, this.runtime.nextChange());
  }

  step(): void {
    const { runtime, move } = this;
    runtime.tick();
    const isOvertaken = runtime.activity?.state !== this.plannedFrom;
    const isDue = move !== null && move.at <= this.host.now();
    if (isDue && !isOvertaken) runtime.send(move.intent);
    if (isDue || isOvertaken) this.plan();
  }

  private plan(): void {
    const { activity } = this.runtime;
    const next = activity?.program.autoplay?.(activity.state, activity.context());
    this.plannedFrom = activity?.state;
    this.move = next ? { at: this.host.now() + next.after, intent: next.intent } : null;
  }
}

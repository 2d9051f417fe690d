import * as v from 'valibot';
import { wholeNumber, type Format } from '../../common/format';
import type { Machine } from '../../machines/machine';
import type { Program } from '../../programs/program';
import type { Host } from '../host';
import type { Store } from '../storage/store';

type Progress = ReturnType<Program['progress']>;

export const PLAYS_KEY = 'kiosk/plays';
export const PLAYS_FORMAT: Format<Record<string, number>> = {
  version: 1,
  schema: v.record(v.string(), wholeNumber(0)),
};

function pairing(program: Program, machine: Machine): string {
  return `${program.id}/${machine.id}`;
}

export function playsOf(store: Store, program: Program, machine: Machine): number {
  return store.read(PLAYS_KEY, PLAYS_FORMAT)?.[pairing(program, machine)] ?? 0;
}

/** Counts each game that a kiosk's visitors begin, on the machine where they begin it. */
export class PlayCounter {
  /** A first move that is taken back and made again is still one play. */
  private readonly counted = new Set<Program>();

  constructor(private readonly host: Host) {}

  follow(program: Program, machine: Machine, before: Progress, after: Progress): void {
    if (after === 'over') this.counted.delete(program);
    const hasBegun = before !== 'underWay' && after === 'underWay';
    if (!hasBegun || this.counted.has(program) || !this.host.isKiosk?.()) return;
    this.counted.add(program);
    const key = pairing(program, machine);
    this.host.store.change(PLAYS_KEY, PLAYS_FORMAT, {}, (plays) => ({
      ...plays,
      [key]: (plays[key] ?? 0) + 1,
    }));
  }
}

import * as v from 'valibot';
import type { Format } from '../../common/format';
import type { Link, Program } from '../../programs/program';
import { linkQuery } from '../address';
import { Store } from './store';

export interface Save {
  state: unknown;
  playTime: number;
}

export function saveFormat({ stateFormat }: Program): Format<Save> {
  return {
    version: stateFormat.version,
    schema: v.object({
      state: stateFormat.schema,
      playTime: v.pipe(v.number(), v.finite(), v.minValue(0)),
    }),
  };
}

/** A linked game has a save of its own. */
export function saveKey({ id }: Program, link: Link | null): string {
  return link ? `save/${id}?${linkQuery(link)}` : `save/${id}`;
}

export function recordsKey({ id }: Program): string {
  return `records/${id}`;
}

export function readRecords(store: Store, program: Program): unknown {
  return store.read(recordsKey(program), program.recordsFormat) ?? program.noRecords;
}

export function changeRecords(
  store: Store,
  program: Program,
  change: (records: unknown) => unknown,
): void {
  store.change(recordsKey(program), program.recordsFormat, program.noRecords, change);
}

/** The program that a key of a save belongs to. */
export function savedProgramId(key: string): string | undefined {
  return /^save\/([^?]+)/.exec(key)?.[1];
}

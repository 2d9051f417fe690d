import type { Program } from '../../programs/program';
import type { Store } from './store';

export function recordsKey({ id }: Program): string {
  return `records/${id}`;
}

export function readRecords(store: Store, program: Program): unknown {
  return store.read(recordsKey(program), program.saving.records) ?? program.saving.noRecords;
}

export function changeRecords(
  store: Store,
  program: Program,
  change: (records: unknown) => unknown,
): void {
  store.change(recordsKey(program), program.saving.records, program.saving.noRecords, change);
}

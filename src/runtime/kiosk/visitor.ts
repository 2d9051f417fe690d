import { GAMES, programNamed } from '../catalogue';
import { VISITORS_PREFIX, savedProgramId } from '../storage/keys';
import { changeRecords, recordsKey } from '../storage/records';
import { saveFormat } from '../storage/saves';
import type { Store } from '../storage/store';

/** Takes whoever played last out of the records. Scores stay. */
export function forgetPlayers(store: Store): void {
  for (const game of GAMES) {
    if (store.has(recordsKey(game)))
      changeRecords(store, game, (records) => game.withoutVisitor?.(records) ?? records);
  }
}

/** Removes a visitor's games and name. The owner's games are not touched. */
export function clearVisitor(store: Store): void {
  for (const key of store.keys(VISITORS_PREFIX)) {
    const game = programNamed(savedProgramId(key) ?? '');
    if (game) store.remove(key, saveFormat(game));
  }
  forgetPlayers(store);
}

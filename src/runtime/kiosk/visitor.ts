import {} from '../activity';
import { GAMES } from '../catalogue';
import { changeRecords, recordsKey, savedProgramId, saveFormat } from '../storage/saves';
import type { Store } from '../storage/store';

/** Removes the games in progress and the players' names. Scores and the editor's work stay. */
export function clearVisitor(store: Store): void {
  for (const game of GAMES) {
    for (const key of store.keys('').filter((each) => savedProgramId(each) === game.id)) {
      // Reading it is how the store learns that a save is from a newer version, and must stay.
      store.read(key, saveFormat(game));
      store.remove(key);
    }
    if (store.has(recordsKey(game)))
      changeRecords(store, game, (records) => game.withoutVisitor?.(records) ?? records);
  }
}

import * as v from 'valibot';
import type { Format } from '../../common/format';
import { WARNED_KEY } from '../../runtime/storage/backup';
import { FILE_PREFIX } from '../../runtime/storage/keys';
import type { Store } from '../../runtime/storage/store';

const WARNED_FORMAT: Format<true> = { version: 1, schema: v.literal(true) };

let answer: Promise<boolean> | undefined;

/** Asks the browser not to evict the cabinet's data. Firefox puts the question to the user. */
export function askToPersist(): Promise<boolean> {
  answer ??=
    'storage' in navigator
      ? navigator.storage.persist().catch(() => false)
      : Promise.resolve(false);
  return answer;
}

/**
 * Asks once there is something worth keeping, and the user has done something. Returns true, once
 * in a browser's life, if files of the user's own are left at its mercy.
 */
export async function needsWarning(store: Store): Promise<boolean> {
  const hasFiles = (): boolean => store.keys(FILE_PREFIX).length > 0;
  const isByUser = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  if (!isByUser || (!hasFiles() && store.keys('records/').length === 0)) return false;
  if ((await askToPersist()) || !hasFiles() || store.has(WARNED_KEY)) return false;
  store.write(WARNED_KEY, WARNED_FORMAT, true);
  return true;
}

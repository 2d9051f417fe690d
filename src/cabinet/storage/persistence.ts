import { FILE_PREFIX } from '../../runtime/storage/library';

let hasAsked = false;

/** Asks the browser not to evict the cabinet's data. Firefox puts the question to the user. */
export function askToPersist(): void {
  if (hasAsked || !('storage' in navigator)) return;
  hasAsked = true;
  navigator.storage.persist().catch(() => undefined);
}

/** Opening a link can store a record too, and that is no time for a question. */
export function persistAfterSaving(key: string): void {
  const isWorthKeeping = key.startsWith('records/') || key.startsWith(FILE_PREFIX);
  const isByUser = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  if (isWorthKeeping && isByUser) askToPersist();
}

import { parseAddress } from '../runtime/address';
import { isLocked } from '../runtime/kiosk/lock';
import type { Store } from '../runtime/storage/store';
import { Cabinet } from './cabinet';
import { mergeDoublePresses } from './inputs/double-presses';
import { recoverFromErrors } from './kiosk/recovery';
import { Notices } from './page/notices';
import { QUIZMASTER_PARAMETER } from './quizmaster/channel';
import { openStore } from './storage/storage';

async function main(): Promise<void> {
  mergeDoublePresses();
  const notices = new Notices();
  let cabinet: Cabinet | undefined = undefined;
  // The address follows the kiosk, and can be read even if the cabinet fails to start.
  const isKiosk = (): boolean => isLocked(store) || parseAddress(location.search).address.kiosk;
  const store: Store = await openStore({
    notices,
    isKiosk,
    changed: () => cabinet?.reread(),
    showBackup: () => cabinet?.controls.showBackup(),
  });
  if (new URLSearchParams(location.search).get(QUIZMASTER_PARAMETER) === '1' && !isLocked(store)) {
    const { showQuizmasterWindow } = await import('./quizmaster/window');
    showQuizmasterWindow();
    return;
  }
  document.body.append(notices.element);
  recoverFromErrors(store, notices, isKiosk);
  cabinet = new Cabinet(store, notices);
  await cabinet.start();
}

void main();

import { parseAddress } from '../runtime/address';
import { isLocked } from '../runtime/kiosk/lock';
import { Store } from '../runtime/storage/store';
import { Cabinet } from './cabinet';
import { actionButton } from './dom';
import { recoverFromErrors } from './kiosk/recovery';
import { Notices } from './page/notices';
import { QUIZMASTER_PARAMETER } from './quizmaster/channel';
import { openStorage } from './storage/database';

const STORAGE_NOTICES = {
  blocked:
    'This browser is not letting the cabinet save. You can play on, but scores will go when the page closes.',
  full: 'The browser’s storage is full. You can play on, but new scores will go when the page closes.',
};

async function main(): Promise<void> {
  const notices = new Notices();
  let cabinet: Cabinet | undefined = undefined;
  const offerBackup = (): HTMLElement =>
    actionButton(() => cabinet?.controls.showBackup(), { class: 'for-owners' }, 'Save a backup');
  const backend = await openStorage({
    changed: () => cabinet?.reread(),
    failed: (cause) => notices.show(STORAGE_NOTICES[cause], offerBackup()),
  });
  const store = new Store(backend, (message) => notices.show(message));
  if (new URLSearchParams(location.search).get(QUIZMASTER_PARAMETER) === '1' && !isLocked(store)) {
    const { showQuizmasterWindow } = await import('./quizmaster/window');
    showQuizmasterWindow();
    return;
  }
  document.body.append(notices.element);
  // The address follows the kiosk, and can be read even if the cabinet fails to start.
  recoverFromErrors(
    store,
    notices,
    () => isLocked(store) || parseAddress(location.search).address.kiosk,
  );
  cabinet = new Cabinet(store, notices);
  await cabinet.start();
}

void main();

import type { Trouble } from '../../runtime/storage/backend';
import { Mirror } from '../../runtime/storage/mirror';
import { Store } from '../../runtime/storage/store';
import { actionButton } from '../dom';
import type { Notices } from '../page/notices';
import { BROWSER_JOURNAL, BrowserDatabase } from './database';
import { needsWarning } from './persistence';

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 4000;
const RETRY_MS = 3000;
/** Long enough for a run of writes to have ended. */
const QUIET_MS = 500;

const TROUBLES: Readonly<Record<Trouble, string>> = {
  slow: 'The browser’s storage is slow to answer. You can play on: your games, scores and files will appear when it does, and new ones will be saved.',
  blocked:
    'This browser is not letting the cabinet save. You can play on, but new games, scores and question files will go when the page closes.',
  full: 'The browser’s storage is full. You can play on, but until there is room, new games, scores and question files will go when the page closes.',
};
const MAY_EVICT =
  'This browser may erase your question files if space runs short or, in Safari, after a week with no visit. Save a backup, or install the cabinet or add it to your Home Screen.';

interface StorageHost {
  notices: Notices;
  /** What is stored has changed, here or in another tab. */
  changed(): void;
  isKiosk(): boolean;
  showBackup(): void;
}

/** Opens the browser's storage, keeps it in step, and says when it is not keeping things. */
export async function openStore(host: StorageHost): Promise<Store> {
  const { notices } = host;
  const backupButton = (): HTMLElement =>
    actionButton(() => host.showBackup(), { class: 'for-owners' }, 'Save a backup');
  let retrying: ReturnType<typeof setInterval> | undefined;
  let quiet: ReturnType<typeof setTimeout> | undefined;
  const warn = async (): Promise<void> => {
    if (retrying === undefined && !host.isKiosk() && (await needsWarning(store)))
      notices.show(MAY_EVICT, backupButton());
  };
  const database = new BrowserDatabase((keys) => void mirror.refresh(keys));
  const mirror: Mirror = new Mirror(database, BROWSER_JOURNAL, {
    changed: () => host.changed(),
    committed() {
      clearTimeout(quiet);
      quiet = setTimeout(() => void warn(), QUIET_MS);
    },
    troubled(trouble) {
      clearInterval(retrying);
      retrying = trouble ? setInterval(() => mirror.retry(), RETRY_MS) : undefined;
      for (const message of Object.values(TROUBLES)) notices.withdraw(message);
      if (trouble) notices.show(TROUBLES[trouble], backupButton());
    },
  });
  const store = new Store(mirror, (message) => notices.show(message));
  // A page that was frozen has not heard what other tabs did.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void mirror.refresh();
  });
  addEventListener('focus', () => void mirror.refresh());
  await Promise.race([
    mirror.refresh(),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  mirror.goOnWithout();
  return store;
}

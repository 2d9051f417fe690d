import * as v from 'valibot';
import { wholeNumber } from '../../common/format';
import { formatAddress, parseAddress } from '../../runtime/address';
import { clearVisitor } from '../../runtime/kiosk/visitor';
import type { Store } from '../../runtime/storage/store';
import type { Notices } from '../page/notices';
import { nextReload } from './back-off';

/** In sessionStorage, which is written at once, and works when the database is the trouble. */
const KEY = 'retro-cabinet/recovery';
const NOTE = v.object({ version: v.literal(1), count: wholeNumber(0), dropsGames: v.boolean() });

type Note = Omit<v.InferOutput<typeof NOTE>, 'version'>;

function readNote(): Note {
  try {
    return v.parse(NOTE, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return { count: 0, dropsGames: false };
  }
}

function writeNote({ count, dropsGames }: Note): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, count, dropsGames }));
    return true;
  } catch {
    return false;
  }
}

/** Done after the reload, since a closing page saves its game again. */
function dropGames(store: Store): void {
  const { address } = parseAddress(location.search);
  const query = formatAddress({ ...address, program: null, machine: null, link: null });
  history.replaceState(null, '', location.pathname + query);
  clearVisitor(store);
}

/** Reloads a kiosk after an uncaught error. To be called before the cabinet starts. */
export function recoverFromErrors(store: Store, notices: Notices, isKiosk: () => boolean): void {
  const note = readNote();
  let lastErrorAt = performance.now();
  let isWaiting = false;
  const recover = (): void => {
    if (isWaiting || !isKiosk()) return;
    const reload = nextReload(note.count, performance.now() - lastErrorAt);
    lastErrorAt = performance.now();
    // A reload that cannot be counted could go on for ever.
    if (!reload || !writeNote(reload)) {
      notices.show('Something has gone wrong. If the games do not work, please tell the staff.');
      return;
    }
    isWaiting = true;
    notices.show('Something has gone wrong. The cabinet will restart by itself.');
    setTimeout(() => {
      isWaiting = false;
      if (isKiosk()) location.reload();
    }, reload.delay);
  };
  addEventListener('error', ({ message }) => {
    // Browsers report a postponed resize as an error, though nothing has failed.
    if (!/^ResizeObserver loop/.exec(message)) recover();
  });
  addEventListener('unhandledrejection', recover);
  if (note.dropsGames && writeNote({ ...note, dropsGames: false }) && isKiosk()) dropGames(store);
}

import { setFullscreen } from '../tools/dom';

/** F5 only reloads, and F11 is for the browser's own kiosk option to lock. */
const BROWSER_KEY = /^(F(?!5$|11$)\d+|ContextMenu|Help|Browser.*)$/;
/** With Ctrl or Cmd: select all, copy, paste, cut, undo and reload. */
const HARMLESS_SHORTCUT = /^[acvxzr]$/i;
const CARET_KEY = /^(Arrow.*|Home|End)$/;
const ERASING_KEY = /^(Backspace|Delete)$/;
const FIRST_SIDE_BUTTON = 3;

/** Browsers keep adding shortcuts, so it is the few harmless ones that are listed. */
function isBrowsersKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // AltGr and a Mac's Option type signs and accents, and never a plain letter.
  if (altKey) return metaKey || (key !== 'Dead' && /^[a-z]|^ $/i.test(key));
  if (!ctrlKey && !metaKey) return BROWSER_KEY.test(key) || (shiftKey && key === 'Escape');
  const isInField = isWithin(event, 'input, textarea');
  if (CARET_KEY.test(key)) return !isInField;
  return shiftKey || !(HARMLESS_SHORTCUT.test(key) || (isInField && ERASING_KEY.test(key)));
}

export function refuseBrowsersKey(event: Event): void {
  if (event instanceof KeyboardEvent && isBrowsersKey(event)) event.preventDefault();
}

function isWithin({ target }: Event, selector: string): boolean {
  const holder = target instanceof Text ? target.parentElement : target;
  return holder instanceof Element && holder.closest(selector) !== null;
}

/** Switches off what a page can of the browser around it, until `signal` aborts. */
export function confine(signal: AbortSignal): void {
  const refuse = <Type extends keyof WindowEventMap>(
    type: Type,
    when: (event: WindowEventMap[Type]) => boolean = () => true,
  ): void =>
    // On the way up, so that a game has had its own shortcuts first.
    addEventListener(
      type,
      (event) => {
        if (when(event)) event.preventDefault();
      },
      { signal, passive: false },
    );
  for (const type of ['contextmenu', 'dragstart', 'dragover', 'drop', 'auxclick'] as const)
    refuse(type);
  refuse('keydown', isBrowsersKey);
  refuse('selectstart', (event) => !isWithin(event, 'input, textarea'));
  refuse('wheel', ({ ctrlKey }) => ctrlKey);
  refuse('mouseup', ({ button }) => button >= FIRST_SIDE_BUTTON);
  // Safari's pinch.
  addEventListener('gesturestart', (event) => event.preventDefault(), { signal });
}

/** Browsers grant fullscreen only to a gesture, so each gesture asks. */
export function keepFullscreen(event: Event): void {
  const isGesture =
    event.type === 'pointerup' ||
    (event instanceof KeyboardEvent && event.type === 'keydown' && event.key !== 'Escape');
  if (isGesture && !isWithin(event, '.leave, .operator')) setFullscreen(true);
}

/** Keeps the screen on until `signal` aborts. The browser lets go whenever the page is hidden. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const hold = (): void => {
    held = held.then((lock) =>
      lock && !lock.released ? lock : navigator.wakeLock.request('screen').catch(() => null),
    );
  };
  hold();
  document.addEventListener('visibilitychange', hold, { signal });
  // Safari refuses until there has been a gesture.
  addEventListener('pointerup', hold, { signal });
  signal.addEventListener('abort', () => void held.then((lock) => lock?.release()));
}

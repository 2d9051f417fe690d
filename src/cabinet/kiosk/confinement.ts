import { setFullscreen } from '../page/fullscreen';

/**
 * With Ctrl or Cmd: zoom, print, save, open, find, source, history, downloads, bookmark; and new
 * window, new tab and close, which a page hears of only in fullscreen.
 */
const BROWSER_SHORTCUT = /^[-+=_0psofguhjdntw[\]]$/i;
const BROWSER_KEY = /^(F1|F3|F7|ContextMenu|Browser.*)$/;
const FIRST_SIDE_BUTTON = 3;

function isBrowsersKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (altKey) return ['ArrowLeft', 'ArrowRight', 'Home'].includes(key);
  return BROWSER_KEY.test(key) || ((ctrlKey || metaKey) && BROWSER_SHORTCUT.test(key));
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
  if (isGesture && !isWithin(event, '.leave, .office')) setFullscreen(true);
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

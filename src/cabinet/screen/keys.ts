import type { KeyPress } from '../../runtime/input/keyboard';

export function keyPressOf(event: KeyboardEvent): KeyPress {
  // Windows reports AltGr as Ctrl with Alt.
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  return { key: event.key, code: event.code, command, shift: event.shiftKey, repeat: event.repeat };
}

/** Whether a key is for the browser, or for one of the page's own controls, and not the machine. */
export function belongsToPage(event: KeyboardEvent, screen: HTMLElement): boolean {
  const { target, key } = event;
  if (event.isComposing || (event.altKey && !event.ctrlKey && key.length > 1)) return true;
  if (event.shiftKey && keyPressOf(event).command) return true;
  if (key === 'Escape' && document.querySelector(':popover-open')) return true;
  if (!(target instanceof HTMLElement) || target === document.body || screen.contains(target))
    return false;
  if (target.closest('input, select, textarea, dialog, [popover]')) return true;
  return key === 'Enter' || key === ' ' || key === 'Tab';
}

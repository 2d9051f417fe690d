import type { KeyPress } from '../../runtime/input/keyboard';

/**
 * The function key that Ctrl and another key stand for, since a Mac or a Chromebook needs Fn or
 * Search for the real ones. Cmd is left alone: Cmd+M belongs to the system.
 */
function functionKeyOf(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey } = event;
  if (!event.ctrlKey || event.altKey || event.metaKey) return undefined;
  // By place, since AZERTY has its digits on Shift.
  if (/^Digit[1249]$/.test(code)) return code.replace('Digit', 'F');
  // AZERTY has its M elsewhere, and a layout with another letter in that place needs its shortcut.
  const isM = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'm' : code === 'KeyM';
  return isM && !shiftKey ? 'F10' : undefined;
}

export function keyPressOf(event: KeyboardEvent): KeyPress {
  const { key, code, shiftKey: shift, repeat } = event;
  const functionKey = functionKeyOf(event);
  if (functionKey) return { key: functionKey, code: functionKey, command: false, shift, repeat };
  // Windows reports AltGr as Ctrl with Alt.
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  return { key, code, command, shift, repeat };
}

/** Whether a key is for the browser, or for one of the page's own controls, and not the machine. */
export function belongsToPage(event: KeyboardEvent, screen: HTMLElement): boolean {
  const { target } = event;
  const { key, shift, command } = keyPressOf(event);
  if (event.isComposing || (event.altKey && !event.ctrlKey && key.length > 1)) return true;
  if (shift && command) return true;
  if (!(target instanceof HTMLElement) || target === document.body || screen.contains(target))
    return false;
  if (target.closest('input, select, textarea, dialog')) return !/^F\d/.test(key);
  return key === 'Enter' || key === ' ' || key === 'Tab';
}

/** Sent to the window for input that has no event of its own. Cancelling it uses the input up. */
export const PAD_INPUT = 'padinput';

export type PanelField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = ['text', 'password', 'search', 'textarea'];

/** Whether it takes typed text, in one of the page's own dialogs. */
export function isPanelField(target: EventTarget | null): target is PanelField {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isField || target.readOnly || target.inputMode === 'none') return false;
  return TEXT_TYPES.includes(target.type) && target.closest('dialog') !== null;
}

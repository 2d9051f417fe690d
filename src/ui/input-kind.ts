/** What the player is using, and so what prompts speak of. A mouse comes with keys. */
export type InputKind = 'keys' | 'touch' | 'pad';

/** How each presses something on the screen. */
export const PRESS: Readonly<Record<InputKind, string>> = {
  keys: 'Press',
  touch: 'Tap',
  pad: 'Choose',
};

export const PEG_INKS = [
  'red',
  'orange',
  'yellow',
  'green',
  'cyan',
  'blue',
  'purple',
  'white',
] as const;

/** A surface that can be bevelled: its ink has a `Light` and a `Dark` beside it. */
export type BackingInk = 'tile' | 'first' | 'second';

/** What a colour is for. Each machine maps these to its palette, or to LCD patterns. */
export type Ink =
  | 'ground'
  | 'panel'
  | 'text'
  | 'dim'
  | 'accent'
  | 'good'
  | 'bad'
  | 'shine'
  | 'shadow'
  | BackingInk
  | `${BackingInk}${'Light' | 'Dark'}`
  | (typeof PEG_INKS)[number];

/** The colours that a program would like, as 0xRRGGBB, on a machine that lets it choose. */
export type Theme = Readonly<Partial<Record<Ink, number>>>;

const DARK_INKS: readonly Ink[] = ['first', 'red', 'blue', 'purple', 'shadow'];

/** The ink that can be read on top of another. */
export function inkOn(ground: Ink): Ink {
  return DARK_INKS.includes(ground) ? 'shine' : 'shadow';
}

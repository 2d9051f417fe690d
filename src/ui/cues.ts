/** What a program can ask to be heard. Each machine gives every cue its own sound. */
export const CUES = [
  'key',
  'refuse',
  'select',
  'buzzFirst',
  'buzzSecond',
  'countdown',
  'right',
  'wrong',
  'win',
  'lose',
  // For a motion's beats: a light tick, a soft thud, and a small reward.
  'step',
  'land',
  'chime',
] as const;

export type Cue = (typeof CUES)[number];

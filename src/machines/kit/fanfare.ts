import type { Tune } from '../../ui/tune';

/** For a win: three calls, each a step higher, and a held chord. */
export const FANFARE: Tune = {
  stepMs: 80,
  lead: 'brass',
  melody: 'G4 C5 E5 G5 . - E5 G5 A5 . - F5 A5 B5 . - G5 B5 D6 . C6 . . . . . . . . . . .',
  bass: '  -  -  -  C3 . . C2 .  F2 . . F3 .  G2 . . G3 .  G2 . C2 . . . . . . . . . . .',
  chords: '-  -  -  C  . . .  .  F  . . .  .  G  . . .  .  G7 . C  . . . . . . . . . . .',
  drums: ' s  s  s  k  - - h  h  k  - - h  h  k  - - s  s  s  s k  - - - - - - - - - - -',
};

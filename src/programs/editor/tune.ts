import type { Tune } from '../../ui/tune';

const typing = (one: string, other = one): string =>
  `- - ${one} . - - ${one} . - - ${other} . - - ${other} . `;
const KEYS = 'k h - - h h - - k h - - s h - - ';

/** Four bars at a typewriter, in the quiz's key. */
export const TUNE: Tune = {
  stepMs: 120,
  lead: 'bell',
  melody: `
    D5 - G5 - B5 - G5  A5 B5  . -  - D6 . B5 .
    G5 - E5 - G5 - B5  A5 G5  . -  - E5 . G5 .
    A5 - C6 - E6 - C6  A5 F#5 - A5 - D6 . C6 .
    B5 . G5 - A5 - F#5 -  G5  . .  . .  . .  .`,
  bass: `
    G2 . - - D3 . - - G2 . B2 - D3 . F#2 .
    E2 . - - B2 . - - E2 . G2 - B2 . G2  .
    A2 . - - E3 . - - D3 . -  - D2 . F#2 .
    G2 . - - D2 . - - G2 . .  . .  . .   .`,
  chords: `${typing('G')}${typing('Em')}${typing('Am', 'D7')}- - G . - - D7 . G . . . . . . .`,
  drums: `${KEYS.repeat(3)} k h - - s h - - k - - - - - - -`,
};

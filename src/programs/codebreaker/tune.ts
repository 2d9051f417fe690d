import type { Tune } from '../../ui/tune';

const offBeats = (one: string, other = one): string => `- - - ${one} . - - - - ${other} . - `;
const BRUSHES = 'k - - h - h - - - h - h ';

/** A safe-cracker's creep in D minor, on tiptoe and swung. The door opens in the last bar. */
export const TUNE: Tune = {
  stepMs: 160,
  lead: 'plucked',
  melody: `
    D5  - -   -   - F5  E5  -  D5 -  -  A4
    G#4 - A4  -   - -   F5  .  .  E5 -  -
    D5  - -   -   - G5  F5  -  D5 -  -  A#4
    A4  - C#5 -   - E5  A#5 .  .  A5 -  -
    D6  - -   A5  - G#5 G5  -  F5 -  -  D5
    F5  - G#5 -   - F5  G#5 .  .  .  G5 F5
    G5  - -   A#4 - D5  C#5 -  E5 A5 -  C#5
    D5  - -   -   - A4  D5  F5 A5 D6 .  . . . .`,
  bass: `
    D2  . - F2  . - A2  . - G#2 . A2
    D2  . - F2  . - A2  . - D3  . -
    G2  . - A#2 . - D3  . - A#2 . G#2
    A2  . - E2  . - C#3 . - A2  . -
    D2  . - F2  . - A2  . - D3  . -
    A#2 . - F2  . - D3  . - A#2 . -
    G2  . - E2  . - A2  . - A2  . -
    D2  . - F2  . - A2  . - D2  . . . . .`,
  chords: [
    ...['Dm', 'Dm', 'Gm', 'A7', 'Dm', 'A#7'].map((chord) => offBeats(chord)),
    offBeats('Gm', 'A7'),
    '- - - Dm . - - - - Dm . . . . .',
  ].join(''),
  drums: `${BRUSHES.repeat(3)} k - - h - h - - - s - s ${BRUSHES.repeat(3)} k - - - - - h h h k - - - - -`,
};

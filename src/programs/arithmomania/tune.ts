import type { Tune } from '../../ui/tune';

const skipping = (one: string, other = one): string => `- ${one} - - ${one} - - ${other} . `;
const SKIP = 'k - h - - h s - - ';

/** A slip jig in C, which has nine beats to the bar. Its ninth bar counts them up the scale. */
export const TUNE: Tune = {
  stepMs: 160,
  lead: 'bell',
  melody: `
    E5  G5  E5  C6 .  G5 E5  .  G5
    F5  A5  F5  C6 .  A5 G5  .  -
    D5  F5  A5  D6 .  A5 F5  .  A5
    G5  F#5 G5  B5 .  A5 G5  -  -
    E5  G5  E5  C6 .  G5 E5  .  G5
    G#5 B5  G#5 E6 .  D6 C6  .  A5
    A5  C6  A5  F5 .  A5 F#5 A5 D6
    B5  -   G5  -  -  D5 G5  -  -
    C5  D5  E5  F5 G5 A5 B5  C6 D6
    E6  .   C6  G5 .  E5 C#6 .  A5
    D6  A5  F5  D5 .  F5 G5  B5 D6
    C6  -   G5  C6 .  .  .   .  .`,
  bass: `
    C3 . - G2  . - C3  .  E2
    F2 . - A2  . - C3  .  C#3
    D3 . - A2  . - D3  .  F2
    G2 . - D3  . - G2  A2 B2
    C3 . - G2  . - C3  .  F2
    E2 . - G#2 . - A2  .  G2
    F2 . - A2  . - D3  .  F#2
    G2 . - D3  . - G2  F2 D2
    C2 . - A2  . - G2  .  B2
    C3 . - E2  . - A2  .  C#3
    D3 . - F2  . - G2  .  B2
    C3 - G2 C2 . . .   .  .`,
  chords: [
    skipping('C'),
    skipping('F', 'C'),
    skipping('Dm'),
    skipping('G'),
    skipping('C'),
    skipping('E7', 'Am'),
    skipping('F', 'D7'),
    skipping('G'),
    'C . . F . . G7 . . ',
    skipping('C', 'A7'),
    skipping('Dm', 'G7'),
    'C - - C . . . . .',
  ].join(''),
  drums: `${SKIP.repeat(7)} k - - s - - s s s k - - k - - k - - ${SKIP.repeat(2)} k - s k - - - - -`,
};

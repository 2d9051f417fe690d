import type { Tune } from '../../ui/tune';

const stabs = (one: string, other: string): string =>
  `${one} . - ${one} . - - - ${other} . - ${other} . - - - `;
const driving = (one: string, other = one): string =>
  `${one} . ${one} - - - ${one} . - - ${other} . - - ${other} . `;
const HITS = 'k - - k - - s - k - - k - - s - ';
const BEAT = 'k - - h s - - h k h - - s - - h ';
const FILL = 'k - - h s - - h k - s - s s s s ';

/** A brass band in a studio, in G: a call to order, a striding tune, and the lights going up. */
export const TUNE: Tune = {
  stepMs: 100,
  lead: 'brass',
  melody: `
    G5  . - G5  - - D5 . F5  . -  F5 -   - C5 .
    E5  . - E5  - - G5 . A5  . .  .  .   . -  -
    B5  . . G5  . . D5 . G5  . A5 .  B5  . D6 .
    C6  . . G5  . . E5 . .   . -  -  E5  . G5 .
    A5  . . E5  . . C6 . B5  . A5 .  F#5 . A5 .
    B5  . . .   . . G5 . E5  . .  .  -   - D5 D5
    B5  . . G5  . . D5 . G5  . A5 .  B5  . D6 .
    E6  . . C6  . . G5 . D#6 . .  C6 .   . G5 .
    A#5 . - A#5 - - G5 . C6  . -  C6 -   - A5 .
    D6  . - B5  - - D6 . G6  . .  .  .   . .  . . . . .`,
  bass: `
    G2  . -  G2  -  - G3  .  F2 .  -  F2 -  - F3  .
    C3  . -  C3  -  - C2  .  D2 .  D3 D2 E2 . F#2 .
    G2  . G3 -   G2 . G3  G2 -  G2 G3 -  G2 . B2  .
    C3  . C2 -   C3 . C2  C3 -  C3 C2 -  C3 . B2  .
    A2  . A3 -   A2 . A3  A2 D2 .  D3 -  D2 . F#2 .
    G2  . G3 -   G2 . F#2 .  E2 .  E3 -  D2 . D3  .
    G2  . G3 -   G2 . G3  G2 -  G2 G3 -  G2 . B2  .
    C3  . C2 -   C3 . C2  C3 -  C3 C2 -  C3 . D3  .
    D#2 . -  D#2 -  - D#3 .  F2 .  -  F2 -  - F3  .
    G2  . -  G2  -  - D2  .  G2 .  .  .  .  . .   . . . . .`,
  chords: [
    stabs('G', 'F'),
    stabs('C', 'D'),
    driving('G'),
    driving('C'),
    driving('Am', 'D7'),
    driving('G', 'Em'),
    driving('G', 'G7'),
    driving('C', 'Cm'),
    stabs('D#', 'F'),
    'G . - G . - - - G . . . . . . . . . . .',
  ].join(''),
  drums: [HITS, FILL, BEAT.repeat(5), FILL, HITS, 'k - - k - - s s k - - - - - - - - - - -'].join(
    '',
  ),
};

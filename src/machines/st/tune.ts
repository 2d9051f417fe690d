import { sequence, type Voice } from './sequencer';
import type { Frame } from './ym2149';

/** Sixteen steps to the bar, at 150 beats a minute. */
const FRAMES_PER_STEP = 5;

const F = 'F4+A4+C5';
const Dm = 'F4+A4+D5';
const Gm = 'G4+A#4+D5';
const C = 'G4+C5+E5';

const MELODY: Voice = {
  volumes: [12, 12, 11, 11, 11, 10, 10, 10, 10, 10, 9, 9, 9, 9, 8, 8, 8, 7, 7, 6, 6, 5, 4],
  score: `
    A5  .  C6 A5 -  F5 G5 .  A5 .  -  C5 F5 .  G5 .
    A5  .  D6 A5 -  F5 G5 .  F5 .  -  D5 F5 .  A5 .
    A#5 .  A5 G5 -  D5 G5 .  A5 .  G5 E5 -  C5 E5 G5
    F5  .  -  C6 -  A5 F6 .  .  .  .  .`,
};

const BASS: Voice = {
  volumes: [12, 11, 11, 10, 10, 9, 9, 8, 7, 6],
  score: `
    F2 .  F3 F2 -  F2 F3 .  F2 .  F3 F2 -  F2 E2 .
    D2 .  D3 D2 -  D2 D3 .  D2 .  D3 D2 -  D2 F2 .
    G2 .  G3 G2 -  G2 G3 .  C3 .  C2 C3 -  C2 D2 E2
    F2 .  -  C3 -  C2 F2 .  .  .  .  .`,
};

const RHYTHM: Voice = {
  volumes: [10, 10, 9, 9, 8, 8, 7, 7, 6, 5],
  score: `
    ${F}  . ${F}  . x . ${F}  . - ${F}  . ${F}  x . ${F}  .
    ${Dm} . ${Dm} . x . ${Dm} . - ${Dm} . ${Dm} x . ${Dm} .
    ${Gm} . ${Gm} . x . ${Gm} . - ${C}  . ${C}  x . x     x
    ${F}  . -     x - x ${F}  . . .     . .`,
};

export function titleTune(): Frame[] {
  return sequence([MELODY, BASS, RHYTHM], FRAMES_PER_STEP);
}

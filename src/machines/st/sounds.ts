import type { Cue } from '../../ui/cues';
import { amplified, type Sound } from '../sound';
import { sequence, type Voice } from './sequencer';
import { FOLLOW_ENVELOPE, playFrames, REGISTER, type RegisterFrame } from './ym2149';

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

export function titleTune(): RegisterFrame[] {
  return sequence([MELODY, BASS, RHYTHM], FRAMES_PER_STEP);
}

interface SystemSound {
  tonePeriod: number;
  envelopePeriod: number;
  envelopeShape: number;
  frames: number;
}

/** The values that TOS writes. */
const BELL = { tonePeriod: 0x34, envelopePeriod: 0x1000, envelopeShape: 9, frames: 27 };
const KEY_CLICK = { tonePeriod: 0x3b, envelopePeriod: 0x0180, envelopeShape: 3, frames: 4 };
const ONLY_TONE_A = 0xfe;

/** TOS clicks as loudly as it rings, which is tiring on headphones. */
const CLICK_GAIN = 0.4;

const SOFT = [11, 8];
const TICK = [14, 13, 10, 6];
const STEADY = [14];
const CHIME = [14, 14, 13, 13, 13, 12, 12, 12, 11, 11, 11, 10, 10, 9, 9, 8, 8, 7, 6, 5];

function systemSound({ tonePeriod, envelopePeriod, envelopeShape, frames }: SystemSound): Sound {
  const start: RegisterFrame = [
    [REGISTER.tonePeriod, tonePeriod],
    [REGISTER.mixer, ONLY_TONE_A],
    [REGISTER.volume, FOLLOW_ENVELOPE],
    [REGISTER.envelopePeriod, envelopePeriod & 0xff],
    [REGISTER.envelopePeriod + 1, envelopePeriod >> 8],
    [REGISTER.envelopeShape, envelopeShape],
  ];
  return playFrames(Array.from({ length: frames }, (_, frame) => (frame === 0 ? start : [])));
}

function jingle(volumes: readonly number[], framesPerStep: number, ...scores: string[]): Sound {
  // Each added channel takes 3 dB off them all, so that chords are no louder than single notes.
  const shared = volumes.map((volume) => volume - (scores.length - 1));
  const parts = scores.map((score) => ({ score, volumes: shared }));
  return playFrames(sequence(parts, framesPerStep));
}

const SOUNDS: Record<Cue, () => Sound> = {
  key: () => amplified(systemSound(KEY_CLICK), CLICK_GAIN),
  refuse: () => systemSound(BELL),
  select: () => jingle(SOFT, 2, 'E5'),
  buzzFirst: () => jingle(STEADY, 3, 'A5 E6 A5 E6 A5 E6 A5', 'A4 . . . . . .'),
  buzzSecond: () => jingle(STEADY, 3, 'D4 . . - D4 . . .', 'A3 . . - A3 . . .'),
  step: () => jingle(TICK, 2, 'E6'),
  land: () => jingle(TICK, 3, 'A3'),
  chime: () => jingle(TICK, 3, 'E6 B6'),
  countdown: () => jingle(TICK, 4, 'B5'),
  right: () => jingle(CHIME, 4, 'G5 C6 E6 . . . .', '- E5 G5 . . . .'),
  wrong: () => jingle(STEADY, 4, 'D#3 . - A2 . . .', 'E3 . - A#2 . . .'),
  win: () =>
    jingle(
      CHIME,
      5,
      'C5 F5 A5 C6 . A5 A#5 . D6 E6 F6 . . . .',
      'A4 C5 F5 A5 . F5 G5 . A#5 G5 A5 . . . .',
      'F3 . . F2 . . G2 . C3 . F2 . . . .',
    ),
  lose: () => jingle(CHIME, 7, 'C5 . G#4 . G4 . F4 . . .', 'F3 . C#3 . C3 . F2 . . .'),
  title: () => playFrames(titleTune()),
};

export function soundFor(cue: Cue): Sound | null {
  return SOUNDS[cue]();
}

import type { Cue } from '../../ui/cues';
import { FANFARE } from '../kit/fanfare';
import { amplified, type Chip, type Sound } from '../sound';
import { arranged, KICK } from './arrangement';
import { framesOf, settingsOf } from './sequencer';
import { FOLLOW_ENVELOPE, playFrames, recordFrames, REGISTER, type RegisterFrame } from './ym2149';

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
const RINGING = [14, 14, 13, 12, 12, 11, 10, 10, 9, 8, 8, 7, 6, 5, 4];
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
  const channels = scores.map((score) => settingsOf({ score, volumes: shared }, framesPerStep));
  return playFrames(framesOf(channels));
}

const SOUNDS: Record<Cue, () => Sound> = {
  key: () => amplified(systemSound(KEY_CLICK), CLICK_GAIN),
  refuse: () => systemSound(BELL),
  select: () => jingle(SOFT, 2, 'E5'),
  buzzFirst: () => jingle(STEADY, 3, 'A5 E6 A5 E6 A5 E6 A5', 'A4 . . . . . .'),
  buzzSecond: () => jingle(STEADY, 3, 'D4 . . - D4 . . .', 'A3 . . - A3 . . .'),
  step: () => jingle(SOFT, 1, 'A5 A6'),
  land: () => playFrames(framesOf([[...KICK, { period: 2100, volume: 9 }]])),
  chime: () => jingle(RINGING, 3, 'E6 B6 . . . .', '- - E6 B6 . .'),
  countdown: () => jingle(TICK, 4, 'B5'),
  right: () => jingle(CHIME, 4, 'G5 C6 E6 . . . .', '- E5 G5 . . . .'),
  wrong: () => jingle(STEADY, 4, 'D#3 . - A2 . . .', 'E3 . - A#2 . . .'),
  win: () => playFrames(arranged(FANFARE)),
  lose: () => jingle(CHIME, 7, 'C5 . G#4 . G4 . F4 . . .', 'F3 . C#3 . C3 . F2 . . .'),
};

export function soundFor(cue: Cue): Sound | null {
  return SOUNDS[cue]();
}

export const CHIP: Chip = {
  soundFor,
  record: (tune) => recordFrames(arranged(tune)),
  voice: (speech) => speech,
};

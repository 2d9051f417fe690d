import { hertzOf, parseScore, vibrato, type Note } from '../kit/sound-score';
import { FRAME_MS, REGISTER, tonePeriodFor, type RegisterFrame, type Write } from './ym2149';

/** One channel's music. Its score may also hold chords, as in `C4+E4+G4`. */
export interface Voice {
  score: string;
  /** A note's volume in each frame; the last lasts until the note ends. */
  volumes: readonly number[];
  hasVibrato?: boolean;
}

/** What a channel does for one frame. */
export interface Setting {
  /** Of its tone, or 0 for none. */
  period: number;
  volume: number;
  /** The period of the noise, which all channels share. */
  noise?: number;
}

const SILENCE: Setting = { period: 0, volume: 0 };
/** Time for the output's high-pass filter to come to rest. */
const SETTLING_FRAMES = 3;

export function settingsOf(voice: Voice, framesPerStep: number): Setting[] {
  return parseScore(voice.score).flatMap((note) => noteSettings(note, voice, framesPerStep));
}

/** The register writes that play up to three channels together. */
export function framesOf(channels: readonly (readonly Setting[])[]): RegisterFrame[] {
  const length = Math.max(...channels.map((settings) => settings.length)) + SETTLING_FRAMES;
  return Array.from({ length }, (_, frame) =>
    writesFor(channels.map((settings) => settings[frame] ?? SILENCE)),
  );
}

function noteSettings(
  { name, steps }: Note,
  { volumes, hasVibrato }: Voice,
  framesPerStep: number,
): Setting[] {
  // One channel fakes a chord by changing its note every frame.
  const pitches = name?.split('+').map(hertzOf) ?? [];
  return Array.from({ length: steps * framesPerStep }, (_, frame) => {
    const hertz = pitches[frame % pitches.length];
    if (hertz === undefined) return SILENCE;
    return {
      period: tonePeriodFor(hertz * (hasVibrato ? vibrato(frame * FRAME_MS) : 1)),
      volume: volumes[Math.min(frame, volumes.length - 1)] ?? 0,
    };
  });
}

function writesFor(settings: readonly Setting[]): RegisterFrame {
  const mixer = settings.reduce(
    (bits, { period, noise }, channel) => bits & ~(((period ? 1 : 0) | (noise ? 8 : 0)) << channel),
    0xff,
  );
  return [
    [REGISTER.mixer, mixer],
    [REGISTER.noisePeriod, settings.find(({ noise }) => noise)?.noise ?? 0],
    ...settings.flatMap(({ period, volume }, channel): Write[] => [
      [REGISTER.tonePeriod + channel * 2, period & 0xff],
      [REGISTER.tonePeriod + channel * 2 + 1, period >> 8],
      [REGISTER.volume + channel, volume],
    ]),
  ];
}

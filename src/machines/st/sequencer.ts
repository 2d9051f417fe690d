import { hertzOf, parseScore, type Note } from '../kit/sound-score';
import { REGISTER, tonePeriodFor, type RegisterFrame, type Write } from './ym2149';

/** One channel's music. Its score may also hold chords, as in `C4+E4+G4`, and `x` for a drum. */
export interface Voice {
  score: string;
  /** A note's volume in each frame; the last lasts until the note ends. */
  volumes: readonly number[];
}

/** What a channel does for one frame. */
interface Setting {
  period: number;
  volume: number;
  noisy: boolean;
}

const SILENCE: Setting = { period: 0, volume: 0, noisy: false };
const DRUM = 'x';
const DRUM_VOLUMES = [12, 11, 9, 7, 4, 2];
const DRUM_NOISE_PERIOD = 9;
/** Time for the output's high-pass filter to come to rest. */
const SETTLING_FRAMES = 3;

/** The register writes that play up to three voices together. */
export function sequence(voices: readonly Voice[], framesPerStep: number): RegisterFrame[] {
  const channels = voices.map(({ score, volumes }) =>
    parseScore(score).flatMap((note) => settingsFor(note, volumes, framesPerStep)),
  );
  const length = Math.max(...channels.map((settings) => settings.length)) + SETTLING_FRAMES;
  return Array.from({ length }, (_, frame) =>
    writesFor(channels.map((settings) => settings[frame] ?? SILENCE)),
  );
}

function settingsFor(
  { name, steps }: Note,
  volumes: readonly number[],
  framesPerStep: number,
): Setting[] {
  return Array.from({ length: steps * framesPerStep }, (_, frame) => {
    if (name === null) return SILENCE;
    if (name === DRUM) return { period: 0, volume: DRUM_VOLUMES[frame] ?? 0, noisy: true };
    // One channel fakes a chord by changing its note every frame.
    const chord = name.split('+');
    return {
      period: tonePeriodFor(hertzOf(chord[frame % chord.length] ?? name)),
      volume: volumes[Math.min(frame, volumes.length - 1)] ?? 0,
      noisy: false,
    };
  });
}

function writesFor(settings: readonly Setting[]): RegisterFrame {
  const mixer = settings.reduce(
    (bits, { noisy }, channel) => bits & ~((noisy ? 8 : 1) << channel),
    0xff,
  );
  return [
    [REGISTER.mixer, mixer],
    [REGISTER.noisePeriod, DRUM_NOISE_PERIOD],
    ...settings.flatMap(({ period, volume }, channel): Write[] => [
      [REGISTER.tonePeriod + channel * 2, period & 0xff],
      [REGISTER.tonePeriod + channel * 2 + 1, period >> 8],
      [REGISTER.volume + channel, volume],
    ]),
  ];
}

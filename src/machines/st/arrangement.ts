import type { Tune } from '../../ui/tune';
import { parseScore, spelledOut } from '../kit/sound-score';
import { framesOf, settingsOf, type Setting, type Voice } from './sequencer';
import { FRAME_MS, type RegisterFrame } from './ym2149';

/** Each volume, held for some frames. */
function falling(frames: number, ...volumes: number[]): number[] {
  return volumes.flatMap((volume) => Array<number>(frames).fill(volume));
}

const LEADS: Record<Tune['lead'], Omit<Voice, 'score'>> = {
  plucked: { volumes: [13, 13, ...falling(2, 12, 11, 10), ...falling(5, 9, 8, 7, 6, 5)] },
  brass: { volumes: [11, ...falling(4, 13), ...falling(9, 12, 11, 10, 9, 7)], hasVibrato: true },
  bell: { volumes: [13, 13, ...falling(4, 12, 11, 10, 9, 8, 7, 6, 5)], hasVibrato: true },
};
const BASS = [...falling(3, 12), ...falling(5, 11, 10), ...falling(8, 9, 8, 7, 5)];
const CHORDS = [...falling(3, 10, 9), ...falling(10, 8, 7, 6, 4)];

/** A tone that falls by half an octave in each frame. */
export const KICK: readonly Setting[] = [
  { period: 700, volume: 13, noise: 24 },
  { period: 1000, volume: 13 },
  { period: 1500, volume: 12 },
];
const NOISES: Readonly<Record<string, readonly Setting[]>> = {
  s: [
    { period: 560, volume: 12, noise: 10 },
    { period: 0, volume: 11, noise: 7 },
    { period: 0, volume: 9, noise: 5 },
    { period: 0, volume: 7, noise: 5 },
  ],
  h: [
    { period: 0, volume: 9, noise: 1 },
    { period: 0, volume: 6, noise: 1 },
  ],
};

/** Melody, bass and arpeggios. The kick borrows the bass's channel, and the other drums the chords'. */
export function arranged(tune: Tune): RegisterFrame[] {
  const framesPerStep = tune.stepMs / FRAME_MS;
  const melody = settingsOf({ ...LEADS[tune.lead], score: tune.melody }, framesPerStep);
  const bass = settingsOf({ volumes: BASS, score: tune.bass }, framesPerStep);
  const chords = settingsOf({ volumes: CHORDS, score: spelledOut(tune.chords) }, framesPerStep);
  let frame = 0;
  for (const { name, steps } of parseScore(tune.drums)) {
    const [channel, drum] = name === 'k' ? [bass, KICK] : [chords, NOISES[name ?? ''] ?? []];
    channel.splice(frame, drum.length, ...drum);
    frame += steps * framesPerStep;
  }
  return framesOf([melody, bass, chords]);
}

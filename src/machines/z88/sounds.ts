import type { Cue } from '../../ui/cues';
import { hertzOf, parseScore } from '../kit/sound-score';
import { amplified, type Sound } from '../sound';
import { beepSequence, playBeeps } from './beeper';

const CLICK_GAIN = 0.5;

const TITLE = `
  G4 - C5 - E5 - D5 C5 D5 . - G4 D5 . - -
  A4 - D5 - F5 - E5 D5 E5 . - C5 G5 . - -
  A5 - F5 - D5 - B4 D5 C5 . . .`;

function toggled(score: string, ticksPerStep: number): Sound {
  return playBeeps(
    parseScore(score).map(({ name, steps }) => ({
      hertz: name === null ? null : hertzOf(name),
      ticks: steps * ticksPerStep,
    })),
  );
}

const SOUNDS: Record<Cue, () => Sound | null> = {
  // A real Z88 starts with its key click off.
  key: () => null,
  refuse: () => playBeeps(beepSequence(1, 20)),
  select: () => amplified(playBeeps(beepSequence(1, 1)), CLICK_GAIN),
  buzzFirst: () => toggled('A5', 35),
  buzzSecond: () => toggled('D4 . - D4 . - D4 .', 5),
  countdown: () => playBeeps(beepSequence(1, 4)),
  right: () => playBeeps(beepSequence(2, 10, 5)),
  wrong: () => toggled('G3', 35),
  win: () => toggled('C5 E5 G5 C6 - G5 C6 . . .', 9),
  lose: () => toggled('G4 - E4 - C#4 - C4 . . .', 11),
  title: () => toggled(TITLE, 10),
};

export function soundFor(cue: Cue): Sound | null {
  return SOUNDS[cue]();
}

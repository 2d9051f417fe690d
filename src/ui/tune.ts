/**
 * A piece of music in four parts, which each machine arranges for its own chip. In every part a
 * word lasts one step: `.` holds what came before, and `-` is a rest.
 */
export interface Tune {
  /** A multiple of 20, since a player routine runs fifty times a second. */
  stepMs: number;
  /** How the melody should sound, as nearly as a chip can. */
  lead: 'plucked' | 'brass' | 'bell';
  /** Notes from G4 to G6, such as `F#5`. */
  melody: string;
  /** Notes from C2 to B3. */
  bass: string;
  /** A root, and `m` or `7` if it is not major: `A#`, `Dm`, `E7`. */
  chords: string;
  /** `k` for the kick, `s` for the snare and `h` for the hi-hat. */
  drums: string;
}

export function wordsOf(part: string): string[] {
  return part.trim().split(/\s+/);
}

export function millisecondsOf({ melody, stepMs }: Tune): number {
  return wordsOf(melody).length * stepMs;
}

export interface Note {
  /** As written in the score; null for a rest. */
  name: string | null;
  steps: number;
}

const SEMITONES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const A4_HERTZ = 440;
const A4_SEMITONE = 4 * 12 + SEMITONES.indexOf('A');

/** Each word of a score lasts one step: a note's name, `.` to hold it, or `-` to rest. */
export function parseScore(score: string): Note[] {
  const notes: Note[] = [];
  for (const word of score.trim().split(/\s+/)) {
    const previous = notes.at(-1);
    if (word === '.' && previous) previous.steps++;
    else notes.push({ name: word === '-' ? null : word, steps: 1 });
  }
  return notes;
}

/** The pitch of a name such as `F#4`. */
export function hertzOf(name: string): number {
  const semitone = SEMITONES.indexOf(name.slice(0, -1));
  const octave = Number(name.slice(-1));
  if (semitone < 0 || Number.isNaN(octave)) throw new RangeError(`${name} is not a note.`);
  return A4_HERTZ * 2 ** ((octave * 12 + semitone - A4_SEMITONE) / 12);
}

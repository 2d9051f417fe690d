import { itemAt } from '../../common/lists';
import { wordsOf } from '../../ui/tune';

export interface Note {
  /** As written in the score; null for a rest. */
  name: string | null;
  steps: number;
}

const SEMITONES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const A4_HERTZ = 440;
const A4_SEMITONE = 4 * 12 + SEMITONES.indexOf('A');
/** Semitones above the root. A seventh goes without its fifth, to keep to three notes. */
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 10],
};
const VIBRATO = { waitMs: 160, hertz: 6.25, depth: 0.009 };

/** Each word of a score lasts one step: a note's name, `.` to hold it, or `-` to rest. */
export function parseScore(score: string): Note[] {
  const notes: Note[] = [];
  for (const word of wordsOf(score)) {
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

/** Turns each chord of a score into its notes in the octave from middle C: `Am` is `A4+C4+E4`. */
export function spelledOut(chords: string): string {
  return chords.replace(/([A-G]#?)(\S*)/g, (name, root: string, kind: string) => {
    const intervals = CHORDS[kind];
    const semitone = SEMITONES.indexOf(root);
    if (!intervals || semitone < 0) throw new RangeError(`${name} is not a chord.`);
    return intervals.map((above) => `${itemAt(SEMITONES, (semitone + above) % 12)}4`).join('+');
  });
}

/** What a held note's pitch is multiplied by, some time after it began. */
export function vibrato(milliseconds: number): number {
  const seconds = Math.max(0, milliseconds - VIBRATO.waitMs) / 1000;
  return 1 + VIBRATO.depth * Math.sin(2 * Math.PI * VIBRATO.hertz * seconds);
}

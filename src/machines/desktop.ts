import type { Cue } from '../ui/cues';
import type { Intent, SystemIntent } from '../ui/intents';
import type { ProgramCard, Screen } from '../ui/screen';

export interface DiskProgram {
  card: ProgramCard;
  /** The time of day at which it was left, if it has been. */
  suspendedAt: string | null;
  scoreFile: { name: string; exists: boolean } | null;
}

export interface DiskFile {
  name: string;
  /** Undefined while the file is being read. */
  size(): { questions: number; bytes: number } | undefined;
}

/** All that a desktop lists. */
export interface Disk {
  programs: readonly DiskProgram[];
  files: readonly DiskFile[];
  isWriteProtected?: boolean;
}

export interface DesktopUpdate<Desk> {
  state?: Desk;
  then?: SystemIntent;
  cue?: Cue;
}

/** What a machine shows when no program is running. Its intents' types begin with `desktop/`. */
export interface Desktop<Desk, I extends Intent = Intent> {
  initial: Desk;
  /** Its menus, keys and dialog. The machine's `arrange` draws the rest. */
  screen(desk: Desk, disk: Disk): Screen;
  update(desk: Desk, intent: I, disk: Disk): DesktopUpdate<Desk>;
  /** The desktop once a program has started or been left. */
  after(desk: Desk, event: 'launch' | 'exit', program: string): Desk;
  /** With windows: the desktop once the program's has come to the front, or the same one. */
  withProgram?(desk: Desk): Desk;
  /** With windows: whether the program's is shut away, or its screen is behind another. */
  hidesProgram?(desk: Desk): boolean;
  /** With a key for switching programs: what it does with a letter. */
  switchTo?(letter: string, disk: Disk): Intent | undefined;
}

export function launching({ card }: DiskProgram): SystemIntent {
  return { type: 'system/launch', program: card.id };
}

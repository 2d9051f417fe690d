import type { Machine } from '../../machines/machine';
import type { Program } from '../../programs/program';
import type { Offer } from '../../runtime/kiosk/offer';
import type { Settings } from '../../runtime/storage/settings';

/** What the page's own controls can ask of the cabinet. */
export interface Controls {
  chooseProgram(program: Program, machine?: Machine): void;
  chooseMachine(machine: Machine): void;
  goHome(): void;
  showQuestions(): void;
  /** A key of the machine's own keyboard: a character, or a name such as Enter or Diamond. */
  pressKey(key: string): void;
  changeSettings(changes: Partial<Settings>): void;
  showKioskSetup(): void;
  /** With a file, it offers to restore that. */
  showBackup(brought?: File): void;
  /** Does nothing in a kiosk that has a PIN. */
  leaveKiosk(): void;
}

/** What they show. */
export interface PageState {
  program: Program | null;
  machine: Machine;
  settings: Settings;
  kiosk: boolean;
  /** A kiosk that only its PIN can leave. */
  isLocked: boolean;
  offer: Offer;
  /** False on the front page. With no program, a machine that is on shows its desktop. */
  isOn: boolean;
  isFullscreen: boolean;
  isDriveBusy: boolean;
  /** The keys that are latched down, by name. */
  latched: readonly string[];
}

export interface Widget {
  element: HTMLElement;
  update(state: PageState): void;
}

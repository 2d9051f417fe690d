/*
 * A machine paints any program's screen in its own idiom. `arrange` turns the screen into a scene
 * of parts, using the machine's skin for nodes and its own layouts for menus and dialogs. It also
 * has a desktop, a boot, a case and a sound chip. What machines share is in kit/.
 */

import type { Framebuffer } from '../display/framebuffer';
import type { Point, Size } from '../display/geometry';
import type { MenuPosition } from '../ui/intents';
import type { Effects } from '../ui/motion';
import type { Scene } from '../ui/scene';
import type { Area, ProgramCard, Screen } from '../ui/screen';
import type { Body } from './body';
import type { Desktop, Disk, DiskProgram } from './desktop';
import type { CloseUpLook, CloseUpStage } from './kit/close-up-look';
import type { Chip } from './sound';

export interface Display extends Size {
  kind: 'lcd' | 'crt';
  /** A pixel's width over its height. */
  pixelAspect: number;
  /** How much glass shows around the pixels, on each side, in pixels. */
  border: Size;
  /** So small a part of a tube has no curve to speak of. */
  isFlat?: true;
}

/** The keys of a machine's own keyboard that stay down. */
export type Latch = 'Diamond' | 'Square' | 'CapsLock';

/** Everything that a machine is asked to show. */
export interface Stage<Desk = unknown> {
  /** Null on the desktop. */
  program: ProgramCard | null;
  screen: Screen;
  menu: MenuPosition | null;
  desk: Desk;
  disk: Disk;
  latched: readonly Latch[];
  effects?: Effects | undefined;
}

/** One still picture of a start-up. */
export interface Still {
  scene: Scene;
  milliseconds: number;
  isDriveBusy?: boolean;
}

/** `Desk` is the state of its desktop, which only the machine looks into. */
export interface Machine<Desk = unknown> {
  id: string;
  name: string;
  display: Display;
  area: Area;
  /** Where `area` is a window's: what a program gets that wants the whole screen. */
  wholeArea?: Area;
  body: Body;
  /** Its name for the first menu, which tells about the program. */
  infoMenu: string;
  /** Holding the right button shows the menus. */
  hasMenuButton: boolean;
  /** Speech is part of the machine, and so is on from the start. */
  speaks: boolean;
  /** How long it shows each picture of a motion. */
  frameMs: number;
  desktop: Desktop<Desk>;
  arrange(stage: Stage<Desk>): Scene;
  closeUpLook(stage: CloseUpStage): CloseUpLook;
  /** From power-on to the start of a program, in at most three seconds. */
  boot(program: DiskProgram, disk: Disk): Still[];
  /** For a machine with a mouse. */
  drawPointer?(target: Framebuffer, at: Point, isBusy: boolean): void;
  /** Whether its hardware could show a colour, given as 0xRRGGBB. The tests hold every screen to it. */
  canShow(colour: number): boolean;
  /** How many it can show at once. */
  mostColours: number;
  /** No first frame needs it. */
  fetchChip(): Promise<Chip>;
}

export function areaFor({ area, wholeArea }: Machine, program?: ProgramCard): Area {
  return program?.wantsWholeScreen ? (wholeArea ?? area) : area;
}

/** A desktop with nothing open over it, as a start-up shows it. */
export function desktopStage<Desk>(
  desktop: Pick<Desktop<Desk>, 'screen'>,
  desk: Desk,
  disk: Disk,
): Stage<Desk> {
  return { program: null, screen: desktop.screen(desk, disk), menu: null, desk, disk, latched: [] };
}

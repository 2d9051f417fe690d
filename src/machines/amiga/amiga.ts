import artwork from '../../../assets/cases/amiga.svg?no-inline';
import setting from '../../../assets/room/amiga.svg?no-inline';
import { rect } from '../../display/geometry';
import type { Scene } from '../../ui/scene';
import type { Area } from '../../ui/screen';
import { ARROW_LEGENDS, type Body } from '../body';
import type { Disk, DiskProgram } from '../desktop';
import { plainLayer, textPart } from '../kit/node-parts';
import { closeUpLook } from './close-up';
import { desktopStage, type Machine, type Still } from '../machine';
import { REGISTERS } from './custom-screen/palette';
import { PAGE } from './custom-screen/scene';
import {
  CELL,
  DISPLAY,
  drawPointer,
  FONT,
  GADGET_HEIGHT,
  GREY,
  PALETTE,
  SCREEN,
} from './intuition';
import { arrange } from './scene';
import { buttonWidth, skin, STRETCH } from './skin';
import { contentOf, windowParts } from './window';
import { PROGRAM_SIZE, workbench, type Desk } from './workbench';

const body: Body = {
  model: 'Amiga 1200',
  year: 1992,
  blurb: 'Multitasking, stereo sound and colour to spare.',
  size: { width: 790, height: 700 },
  artwork,
  screen: rect(67.5, 58, 655, 500),
  screenRadius: 14,
  essential: rect(44, 38, 702, 560),
  leastScreenWidth: 520,
  colour: '#d9cbab',
  keys: [],
  keyboard: {
    shape: 'sculpted',
    colours: {
      well: '#4d4334',
      cap: '#f3ead2',
      modifier: '#bdb097',
      legend: '#33291c',
      light: '#e8391c',
    },
    hasCapitals: true,
    legends: ARROW_LEGENDS,
  },
  contrastWheel: null,
  lights: [
    { shows: 'drive', box: rect(610, 582, 24, 7), colour: '#ffb52e' },
    { shows: 'power', box: rect(694, 582, 24, 7), colour: '#6dff7a' },
  ],
  setting: { artwork: setting, foot: 720, width: 810, lean: 0, glow: '#c4d2f0' },
};

const STARTUP_SEQUENCE = ['Retro Cabinet disk', '1> Mount SPEAK:', '1> LoadWB'];

function shell(lines: readonly string[]): Scene {
  const window = windowParts({ id: 'shell', title: 'AmigaDOS', rect: SCREEN, active: true });
  const place = { ...contentOf(SCREEN), height: lines.length * CELL };
  const parts = [...window, textPart('output', place, lines, skin)];
  return { layers: [plainLayer('shell', '', parts)], palette: PALETTE, border: GREY };
}

/** A grey screen, the start-up script in its shell, then Workbench with the disk open. */
function boot({ card }: DiskProgram, disk: Disk): Still[] {
  const sceneOf = (desk: Desk): Scene => arrange(desktopStage(workbench, desk, disk));
  return [
    { scene: { layers: [], palette: PALETTE, border: GREY }, milliseconds: 350 },
    ...STARTUP_SEQUENCE.map((_, line) => ({
      scene: shell(STARTUP_SEQUENCE.slice(0, line + 1)),
      milliseconds: 280,
      isDriveBusy: true,
    })),
    { scene: sceneOf(workbench.initial), milliseconds: 500 },
    {
      scene: sceneOf(workbench.after(workbench.initial, 'exit', card.id)),
      milliseconds: 850,
      isDriveBusy: true,
    },
  ];
}

const area: Area = {
  layout: 'page',
  ...PROGRAM_SIZE,
  cell: FONT,
  tinyCell: FONT,
  stretch: STRETCH,
  buttonHeight: GADGET_HEIGHT,
  buttonWidth,
};

export const amiga: Machine<Desk> = {
  id: 'amiga',
  name: 'Amiga',
  display: DISPLAY,
  area,
  wholeArea: { ...area, width: PAGE.width, height: PAGE.height },
  body,
  infoMenu: 'Project',
  hasMenuButton: true,
  speaks: true,
  frameMs: 40,
  desktop: workbench,
  arrange,
  closeUpLook,
  boot,
  drawPointer,
  canShow: (colour) => colour === (colour & 0xffffff),
  mostColours: REGISTERS,
  fetchChip: async () => (await import('./sounds')).CHIP,
};

import type { Machine } from '../machine';
import { boot } from './boot';
import { DISPLAY, drawPointer, FONT, GADGET_HEIGHT, PALETTE } from './intuition';
import { arrange } from './scene';
import { buttonWidth, STRETCH } from './skin';
import { narrate, soundFor } from './sounds';
import { PROGRAM_SIZE, workbench, type Desk } from './workbench';
import artwork from '../../../assets/cases/amiga.svg?no-inline';
import setting from '../../../assets/room/amiga.svg?no-inline';
import { rect } from '../../display/geometry';
import type { Body } from '../body';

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
  keys: [],
  contrastWheel: null,
  lights: [
    { shows: 'drive', box: rect(610, 582, 24, 7), colour: '#ffb52e' },
    { shows: 'power', box: rect(694, 582, 24, 7), colour: '#6dff7a' },
  ],
  setting: { artwork: setting, foot: 720, width: 810, lean: 0, glow: '#c4d2f0' },
};

export const amiga: Machine<Desk> = {
  id: 'amiga',
  name: 'Amiga',
  display: DISPLAY,
  area: {
    layout: 'page',
    ...PROGRAM_SIZE,
    cell: FONT,
    tinyCell: FONT,
    stretch: STRETCH,
    buttonHeight: GADGET_HEIGHT,
    buttonWidth,
  },
  body,
  infoMenu: 'Project',
  hasMenuButton: true,
  speaks: true,
  desktop: workbench,
  arrange,
  boot,
  drawPointer,
  canShow: (colour) => PALETTE.includes(colour),
  // Eight pens, and one more colour in the pointer.
  mostColours: 9,
  soundFor,
  voice: narrate,
};

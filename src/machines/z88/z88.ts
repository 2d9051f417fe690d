import artwork from '../../../assets/cases/z88.svg?no-inline';
import setting from '../../../assets/room/z88.svg?no-inline';
import { range } from '../../common/lists';
import { rect } from '../../display/geometry';
import type { Body } from '../body';
import type { Disk, DiskProgram } from '../desktop';
import { closeUpLook } from './close-up';
import { desktopStage, type Machine, type Still } from '../machine';
import { FRESH_BASIC, withLines, type Basic } from './basic';
import { KEYS } from './body-keys';
import { desktop, type Desk } from './desktop';
import { APPLICATION_WINDOW, CELL, DISPLAY, PALETTE } from './lcd';
import { arrange } from './scene';
import { buttonWidth } from './skin';

const body: Body = {
  model: 'Cambridge Z88',
  year: 1987,
  blurb: 'A silent A4 slab that runs on four AA cells.',
  size: { width: 720, height: 450 },
  artwork,
  screen: rect(36, 72, 648, 72),
  screenRadius: 2,
  essential: rect(0, 48, 720, 369),
  leastScreenWidth: 648,
  colour: '#2a2a2c',
  keys: KEYS,
  keyboard: {
    shape: 'flat',
    colours: {
      well: '#0c0c0d',
      cap: '#2b2b2e',
      modifier: '#2b2b2e',
      legend: '#e6e4dd',
      light: '#e6c665',
    },
    hasCapitals: true,
    legends: {
      Shift: { words: ['SHIFT'] },
      Backspace: { words: ['DEL'] },
      Enter: { words: ['ENTER'] },
    },
  },
  contrastWheel: rect(0, 202, 9, 46),
  lights: [],
  setting: { artwork: setting, foot: 900, width: 960, lean: 39, glow: '#ffd9a0' },
};

const KEYSTROKE_MS = 50;

/** The Index, then BASIC, where the machine types what an owner would have typed. */
function boot({ card, scoreFile }: DiskProgram, disk: Disk): Still[] {
  const still = (desk: Desk, milliseconds: number): Still => ({
    scene: arrange(desktopStage(desktop, desk, disk)),
    milliseconds,
  });
  const inBasic = (basic: Basic, milliseconds: number): Still =>
    still({ ...desktop.initial, inBasic: true, basic }, milliseconds);
  const firstUse =
    scoreFile && !scoreFile.exists ? [['GOTO 9999', `${scoreFile.name} created`]] : [];
  const stills = [still({ ...desktop.initial, selected: 'basic' }, 600)];
  let basic = FRESH_BASIC;
  for (const [command = '', ...reply] of [[`LOAD "${card.fileName}"`], ...firstUse, ['RUN']]) {
    for (const length of range(command.length + 1)) {
      const isPause = length === 0 || length === command.length;
      stills.push(
        inBasic({ ...basic, typed: command.slice(0, length) }, isPause ? 180 : KEYSTROKE_MS),
      );
    }
    basic = withLines(basic, `>${command}`, ...reply);
  }
  return stills;
}

export const z88: Machine<Desk> = {
  id: 'z88',
  name: 'Z88',
  display: DISPLAY,
  area: {
    layout: 'strip',
    width: APPLICATION_WINDOW.width,
    height: APPLICATION_WINDOW.height,
    cell: CELL,
    tinyCell: CELL,
    stretch: 1,
    buttonHeight: CELL.height,
    buttonWidth,
  },
  body,
  infoMenu: 'Info',
  hasMenuButton: false,
  speaks: false,
  // The panel smears anything quicker.
  frameMs: 180,
  desktop,
  arrange,
  closeUpLook,
  boot,
  canShow: (colour) => PALETTE.includes(colour),
  mostColours: 3,
  fetchChip: async () => (await import('./sounds')).CHIP,
};

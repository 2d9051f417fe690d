import { centredText } from '../../display/font';
import type { Machine, Still } from '../machine';
import { desktop, type Desk } from './desktop';
import { drawSymbol } from './gem';
import { nearestColour } from './palette';
import { arrange } from './scene';
import { buttonWidth } from './skin';
import { soundFor } from './sounds';
import { BLACK, DISPLAY, MENU_BAR, print, SMALL_FONT, SYSTEM_FONT, WORK_AREA } from './video';
import { rect } from '../../display/geometry';
import type { Scene } from '../../ui/scene';
import type { Disk, DiskProgram } from '../desktop';
import { desktopStage } from '../kit/desktop-stage';
import { decoration } from '../kit/node-parts';
import artwork from '../../../assets/cases/st.svg?no-inline';
import setting from '../../../assets/room/st.svg?no-inline';
import type { Body } from '../body';

const body: Body = {
  model: 'Atari ST',
  year: 1985,
  blurb: 'Sixteen bits, a mouse and a very green desktop.',
  size: { width: 820, height: 700 },
  artwork,
  screen: rect(67, 58, 686, 500),
  screenRadius: 14,
  essential: rect(44, 38, 732, 560),
  leastScreenWidth: 520,
  keys: [],
  contrastWheel: null,
  lights: [{ shows: 'power', box: rect(724, 582, 20, 7), colour: '#6dff7a' }],
  setting: { artwork: setting, foot: 720, width: 840, lean: 0, glow: '#8fb4ff' },
};

/** A white screen, the desktop, the disk's window, then the program's name where the menus were. */
function boot({ card }: DiskProgram, disk: Disk): Still[] {
  const sceneOf = (desk: Desk, hasMenus = true): Scene => {
    const stage = desktopStage(desktop, desk, disk);
    return arrange(hasMenus ? stage : { ...stage, screen: { ...stage.screen, menus: [] } });
  };
  const closed = { ...desktop.initial, isOpen: false };
  const name = `${card.fileName}.PRG`;
  const caption = decoration('caption', MENU_BAR, (target) =>
    print(target, centredText(name, SYSTEM_FONT, MENU_BAR), name, BLACK),
  );
  const bare = sceneOf(closed, false);
  const loading = bare.layers.map((layer) => ({
    ...layer,
    parts: [...layer.parts.filter(({ intent }) => !intent), caption],
  }));
  return [
    { scene: { ...bare, layers: [] }, milliseconds: 450 },
    { scene: sceneOf(closed), milliseconds: 650, isDriveBusy: true },
    { scene: sceneOf({ ...desktop.initial, selected: card.id }), milliseconds: 800 },
    { scene: { ...bare, layers: loading }, milliseconds: 600, isDriveBusy: true },
  ];
}

export const st: Machine<Desk> = {
  id: 'st',
  name: 'Atari ST',
  display: DISPLAY,
  area: {
    layout: 'page',
    width: WORK_AREA.width,
    height: WORK_AREA.height,
    cell: SYSTEM_FONT,
    tinyCell: SMALL_FONT,
    stretch: 1,
    buttonHeight: 14,
    buttonWidth,
  },
  body,
  infoMenu: 'Desk',
  hasMenuButton: false,
  speaks: false,
  desktop,
  arrange,
  boot,
  drawPointer: (target, { x, y }, isBusy) =>
    isBusy
      ? drawSymbol(target, 'bee', { x: x - 8, y: y - 8 })
      : drawSymbol(target, 'arrow', { x, y }),
  canShow: (colour) => nearestColour(colour) === colour,
  mostColours: 16,
  soundFor,
  voice: (speech) => speech,
};

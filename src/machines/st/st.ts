import artwork from '../../../assets/cases/st.svg?no-inline';
import setting from '../../../assets/room/st.svg?no-inline';
import { counted } from '../../common/text';
import { centredText } from '../../display/font';
import { checker, type Framebuffer } from '../../display/framebuffer';
import { inset, rect, type Rect } from '../../display/geometry';
import { drawSprite } from '../../display/sprite';
import type { Part, Scene } from '../../ui/scene';
import type { Body } from '../body';
import type { Disk, DiskProgram } from '../desktop';
import { dialogLayers } from '../kit/dialog-parts';
import { dragBar, dragged, outlineLayers } from '../kit/dragging';
import { blinds } from '../kit/effects';
import { browse, iconPart, iconRows, type Icon } from '../kit/icon-window';
import { decoration, partsFor, plainLayer, textPart } from '../kit/node-parts';
import { closeUpLook } from './close-up';
import { desktopStage, type Machine, type Stage, type Still } from '../machine';
import {
  desktop,
  fileNameOf,
  FLOPPY,
  GRID,
  sortedItems,
  TRASH,
  type Desk,
  type DeskIntent,
} from './desktop';
import { dialogParts } from './dialogs';
import { drawSymbol, gemSkin, symbol } from './gem';
import { menuBarParts, menuLayers } from './menus';
import { DEFAULT_PALETTE, loadTheme, nearestColour, paletteDuring } from './palette';
import { buttonWidth, programSkin } from './skin';
import {
  BLACK,
  DISPLAY,
  GREEN,
  MENU_BAR,
  print,
  SMALL_FONT,
  SYSTEM_FONT,
  WHITE,
  WORK_AREA,
} from './video';
import { BAR, infoLineOf, SHADOW, windowParts, workAreaOf } from './window';

const ICON = 32;
/** Twelve small characters wide. */
const SLOT = { width: 72, height: ICON + 8 };
/** Leaves a space between two names of full length. */
const PITCH = SLOT.width + 5;
const WINDOW = {
  width: 2 * PITCH + SLOT.width + BAR + 5,
  height: 3 * (SLOT.height + 3) + 2 * BAR + 2,
};
/** Leaves room for the window's shadow. */
const BOUNDS = { ...WORK_AREA, width: WORK_AREA.width - SHADOW, height: WORK_AREA.height - SHADOW };

function icon(item: Icon, picture: string, caption: string, desk: Desk, box: Rect): Part {
  return iconPart(item, desk, box, (target, look) => {
    const [ink, paper] =
      desk.selected === item.id || look.focused ? [WHITE, BLACK] : [BLACK, WHITE];
    const plate = rect(box.x, box.y + ICON, box.width, SLOT.height - ICON);
    const corner = { x: box.x + (box.width - ICON) / 2, y: box.y };
    drawSprite(target, symbol(picture), corner, { '#': ink, o: paper });
    target.fill(plate, paper);
    print(target, centredText(caption, SMALL_FONT, plate), caption, ink, { tiny: true });
  });
}

function deskIcons(desk: Desk): Part[] {
  return [
    icon(FLOPPY, 'floppy', 'FLOPPY DISK', desk, { x: 1, y: 16, ...SLOT }),
    icon(TRASH, 'trash', 'TRASH', desk, { x: 1, y: 150, ...SLOT }),
  ];
}

function floppyWindow(desk: Desk, disk: Disk): Part[] {
  const items = sortedItems(desk, disk);
  const { shown, ...scroll } = iconRows(items, desk, GRID);
  const place = { rect: { ...desk.corner, ...WINDOW }, infoHeight: BAR };
  const work = workAreaOf(place);
  const bar = dragBar('bar', { ...place.rect, height: BAR }, (by, dropped): DeskIntent => {
    const outline = dragged(place.rect, by, BOUNDS);
    return dropped
      ? { type: 'desktop/drag', corner: { x: outline.x, y: outline.y }, outline: null }
      : { type: 'desktop/drag', corner: desk.corner, outline };
  });
  const { frame, gadgets } = windowParts({
    ...place,
    title: 'A:\\',
    close: { id: 'close-window', name: 'Close window', intent: browse({ isOpen: false }) },
    scroll,
  });
  const icons = shown.map((item, index) => {
    const x = work.x + 2 + (index % GRID.across) * PITCH;
    const y = work.y + 2 + Math.floor(index / GRID.across) * (SLOT.height + 3);
    const picture = item.card ? 'program' : 'document';
    return icon(item, picture, fileNameOf(item), desk, { x, y, ...SLOT });
  });
  const words = `${counted(items.length, 'item')}. Double-click one.`;
  const info = textPart('info', inset(infoLineOf(place), 4, 2), words, gemSkin);
  return [frame, bar, info, ...icons, ...gadgets];
}

/** GEM drags a dotted box. */
function drawOutline(target: Framebuffer, outline: Rect): void {
  target.outline(outline, checker(BLACK, WHITE));
}

function arrange({ program, screen, menu, desk, disk, effects = {} }: Stage<Desk>): Scene {
  const registers = program && loadTheme(program.theme);
  const ground = registers?.of('ground') ?? GREEN;
  const name = program?.name ?? 'Desktop';
  const work = plainLayer('program', name, [
    ...menuBarParts(screen.menus, null),
    decoration('ground', WORK_AREA, (target) => target.fill(WORK_AREA, ground)),
    ...(registers ? partsFor(screen.nodes, programSkin(registers), WORK_AREA) : deskIcons(desk)),
  ]);
  const { entrance } = effects;
  const windows =
    !program && desk.isOpen
      ? [
          plainLayer('floppy', name, floppyWindow(desk, disk)),
          ...outlineLayers(desk.outline, drawOutline),
        ]
      : [];
  return {
    layers: [
      work,
      ...windows,
      ...(entrance?.kind === 'wipe' ? [blinds(WORK_AREA, 9, entrance.share, ground)] : []),
      ...dialogLayers(screen.dialog, dialogParts),
      ...menuLayers(screen.menus, menu),
    ],
    palette: registers ? paletteDuring(effects, registers) : DEFAULT_PALETTE,
    border: program ? ground : WHITE,
  };
}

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
  colour: '#a9a8a4',
  keys: [],
  keyboard: {
    shape: 'sculpted',
    colours: {
      well: '#3d3d40',
      cap: '#d2d2ce',
      modifier: '#c4c4c1',
      legend: '#2c2c30',
      light: '#18a82c',
    },
    hasCapitals: true,
    legends: {
      Shift: { words: ['Shift'] },
      Backspace: { words: ['Back', 'space'] },
      Enter: { words: ['Return'] },
    },
  },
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
  frameMs: 40,
  desktop,
  arrange,
  closeUpLook,
  boot,
  drawPointer: (target, { x, y }, isBusy) =>
    isBusy
      ? drawSymbol(target, 'bee', { x: x - 8, y: y - 8 })
      : drawSymbol(target, 'arrow', { x, y }),
  canShow: (colour) => nearestColour(colour) === colour,
  mostColours: 16,
  fetchChip: async () => (await import('./sounds')).CHIP,
};

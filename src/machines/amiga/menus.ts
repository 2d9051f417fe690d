import type { Paint } from '../../display/framebuffer';
import { bottom, inset, rect, right, type Rect } from '../../display/geometry';
import { showMenu, type Intent, type MenuPosition } from '../../ui/intents';
import type { Layer, Part } from '../../ui/scene';
import type { Menu } from '../../ui/screen';
import { menuItemPart, menuLayer, menuTitlePart, openMenu, titleBox } from '../kit/menu-parts';
import { decoration, gadget } from '../kit/node-parts';
import { BLACK, CELL, DISPLAY, drawSymbol, ghosting, GREY, print, WHITE } from './intuition';
import { CLOSE_WIDTH, drawSystemGadget } from './window';

const SCREEN_BAR = rect(0, 0, DISPLAY.width, 11);
const FIRST_TITLE = rect(2, 0, CELL, SCREEN_BAR.height - 1);
const ITEM_HEIGHT = 10;
const RULE_HEIGHT = 6;
const SHORTCUT_WIDTH = 27 + CELL;

const DEPTH = rect(SCREEN_BAR.width - 23, 0, 23, SCREEN_BAR.height);
const CLOSE = { ...SCREEN_BAR, width: CLOSE_WIDTH };

/** The pens that a screen gives to its bar and its menus. */
export interface BarPens {
  bar: Paint;
  paper: number;
  ink: number;
}

export const WORKBENCH_BAR: BarPens = { bar: WHITE, paper: WHITE, ink: BLACK };

interface ScreenBar {
  title: string;
  hint?: string;
  close?: Intent;
  /** Only where there is another screen to bring forward. */
  depth?: { name: string; intent: Intent };
}

function barPart({ bar }: BarPens): Part {
  return decoration('screen-bar', SCREEN_BAR, (target) => {
    target.fill(SCREEN_BAR, bar);
    target.fill(rect(0, bottom(SCREEN_BAR) - 1, SCREEN_BAR.width, 1), BLACK);
  });
}

function gadgetPaint(box: Rect, image: 'close' | 'depth'): Part['paint'] {
  return (target, { pressed }) =>
    drawSystemGadget(target, box, image, { fill: GREY, lit: true, pressed });
}

/** The bar as it is with no button held. A plain click on it opens the menus too. */
export function screenBarParts(
  { title, hint = 'Menus: click here, right button or F10', close, depth }: ScreenBar,
  pens: BarPens,
): Part[] {
  const left = close ? CLOSE.width : 0;
  const paintDepth = gadgetPaint(DEPTH, 'depth');
  return [
    barPart(pens),
    {
      id: 'menu-0',
      rect: { ...SCREEN_BAR, x: left, width: DEPTH.x - left },
      role: 'menu',
      name: 'Menus',
      selected: false,
      intent: showMenu(0),
      paint: (target) => {
        print(target, { x: close ? 30 : 5, y: 1 }, title, pens.ink);
        print(target, { x: DEPTH.x - (hint.length + 1) * CELL, y: 1 }, hint, pens.ink);
      },
    },
    ...(close
      ? [gadget('program-close', `Close ${title}`, CLOSE, close, gadgetPaint(CLOSE, 'close'))]
      : []),
    depth
      ? gadget('screen-depth', depth.name, DEPTH, depth.intent, paintDepth)
      : decoration('screen-depth', DEPTH, (target, look) =>
          paintDepth(target, { ...look, pressed: false }),
        ),
  ];
}

function listParts(menus: readonly Menu[], position: MenuPosition, pens: BarPens): Part[] {
  const open = openMenu(menus, position);
  if (!open) return [];
  const { commands } = open.menu;
  const x = titleBox(menus, open.index, FIRST_TITLE).x + 4;
  const width =
    (Math.max(...commands.map(({ label }) => label.length)) + 2) * CELL + SHORTCUT_WIDTH;
  let y = SCREEN_BAR.height + 1;
  const nextRow = (height: number): Rect => rect(x, (y += height) - height, width, height);
  const rows = commands.flatMap((command, item) => {
    const rule = command.startsGroup ? inset(nextRow(RULE_HEIGHT), 2) : null;
    const box = nextRow(ITEM_HEIGHT);
    const [ink, paper] = position.item === item ? [pens.paper, pens.ink] : [pens.ink, pens.paper];
    const entry = menuItemPart(command, open.index, item, box, (target) => {
      target.fill(box, paper);
      print(target, { x: box.x + 2, y: box.y + 1 }, command.label, ink);
      if (command.shortcut) {
        const keyAt = { x: right(box) - SHORTCUT_WIDTH - 2, y: box.y + 1 };
        drawSymbol(target, 'amiga-key', keyAt, { K: ink, W: paper });
        print(target, { x: right(box) - CELL - 2, y: box.y + 1 }, command.shortcut, ink);
      }
      if (command.disabled) target.fill(box, ghosting(box, pens.paper));
    });
    return rule
      ? [decoration(`rule-${item}`, rule, (target) => target.fill(rule, pens.ink)), entry]
      : [entry];
  });
  const frame = rect(x - 4, SCREEN_BAR.height - 1, width + 8, y - SCREEN_BAR.height + 3);
  const panel = decoration('menu-panel', frame, (target) => {
    target.fill(frame, pens.paper);
    target.outline(frame, pens.ink, 2, 1);
  });
  return [panel, ...rows];
}

export function menuLayers(
  menus: readonly Menu[],
  position: MenuPosition | null,
  pens: BarPens,
): Layer[] {
  if (!position) return [];
  const titles = menus.map((menu, index) => {
    const box = titleBox(menus, index, FIRST_TITLE);
    const isOpen = position.menu === index;
    return menuTitlePart(menu, index, position, box, (target) => {
      target.fill(box, isOpen ? pens.ink : pens.bar);
      print(target, { x: box.x + 3, y: 1 }, menu.title, isOpen ? pens.paper : pens.ink);
    });
  });
  return [menuLayer(DISPLAY, [barPart(pens), ...titles, ...listParts(menus, position, pens)])];
}

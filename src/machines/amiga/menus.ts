import { bottom, inset, rect, right, type Rect } from '../../display/geometry';
import { showMenu, type MenuPosition } from '../../ui/intents';
import type { Layer, Part } from '../../ui/scene';
import type { Menu } from '../../ui/screen';
import { menuItemPart, menuLayer, menuTitlePart, openMenu, titleBox } from '../kit/menu-parts';
import { decoration } from '../kit/node-parts';
import { BLACK, CELL, DISPLAY, drawSymbol, ghosting, GREY, print, WHITE } from './intuition';
import { drawSystemGadget } from './window';

const SCREEN_BAR = rect(0, 0, DISPLAY.width, 11);
const FIRST_TITLE = rect(2, 0, CELL, SCREEN_BAR.height - 1);
const ITEM_HEIGHT = 10;
const RULE_HEIGHT = 6;
const SHORTCUT_WIDTH = 27 + CELL;

const BAR = decoration('screen-bar', SCREEN_BAR, (target) => {
  target.fill(SCREEN_BAR, WHITE);
  target.fill(rect(0, bottom(SCREEN_BAR) - 1, SCREEN_BAR.width, 1), BLACK);
});

/** The bar as it is with no button held. A plain click on it opens the menus too. */
export function screenBarParts(title: string): Part[] {
  const depth = rect(SCREEN_BAR.width - 23, 0, 23, SCREEN_BAR.height);
  const hint = 'Menus: click here, right button or F10';
  return [
    BAR,
    {
      id: 'menu-0',
      rect: { ...SCREEN_BAR, width: depth.x },
      role: 'menu',
      name: 'Menus',
      selected: false,
      intent: showMenu(0),
      paint: (target) => {
        print(target, { x: 5, y: 1 }, title);
        print(target, { x: depth.x - (hint.length + 1) * CELL, y: 1 }, hint);
      },
    },
    decoration('screen-depth', depth, (target) =>
      drawSystemGadget(target, depth, 'depth', { fill: GREY, lit: true, pressed: false }),
    ),
  ];
}

function listParts(menus: readonly Menu[], position: MenuPosition): Part[] {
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
    const [ink, paper] = position.item === item ? [WHITE, BLACK] : [BLACK, WHITE];
    const entry = menuItemPart(command, open.index, item, box, (target) => {
      target.fill(box, paper);
      print(target, { x: box.x + 2, y: box.y + 1 }, command.label, ink);
      if (command.shortcut) {
        const keyAt = { x: right(box) - SHORTCUT_WIDTH - 2, y: box.y + 1 };
        drawSymbol(target, 'amiga-key', keyAt, { K: ink, W: paper });
        print(target, { x: right(box) - CELL - 2, y: box.y + 1 }, command.shortcut, ink);
      }
      if (command.disabled) target.fill(box, ghosting(box, WHITE));
    });
    return rule
      ? [decoration(`rule-${item}`, rule, (target) => target.fill(rule, BLACK)), entry]
      : [entry];
  });
  const frame = rect(x - 4, SCREEN_BAR.height - 1, width + 8, y - SCREEN_BAR.height + 3);
  const panel = decoration('menu-panel', frame, (target) => {
    target.fill(frame, WHITE);
    target.outline(frame, BLACK, 2, 1);
  });
  return [panel, ...rows];
}

export function menuLayers(menus: readonly Menu[], position: MenuPosition | null): Layer[] {
  if (!position) return [];
  const titles = menus.map((menu, index) => {
    const box = titleBox(menus, index, FIRST_TITLE);
    const isOpen = position.menu === index;
    return menuTitlePart(menu, index, position, box, (target) => {
      target.fill(box, isOpen ? BLACK : WHITE);
      print(target, { x: box.x + 3, y: 1 }, menu.title, isOpen ? WHITE : BLACK);
    });
  });
  return [menuLayer(DISPLAY, [BAR, ...titles, ...listParts(menus, position)])];
}

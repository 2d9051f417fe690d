import { wrapAround } from '../../common/lists';
import { CLOSE_MENU, showMenu, type Intent, type MenuPosition } from '../../ui/intents';
import type { Menu } from '../../ui/screen';

export const MENU_KEYS: readonly string[] = ['F10', 'ContextMenu'];

function enabledItems(menu: Menu | undefined): number[] {
  return (menu?.commands ?? []).flatMap(({ disabled }, item) => (disabled ? [] : [item]));
}

export function openMenuAt(menus: readonly Menu[], index: number): Intent {
  const menu = wrapAround(index, menus.length);
  return showMenu(menu, enabledItems(menus[menu])[0] ?? null);
}

/** What a key does in an open menu, if anything. The menu key goes on, and at last out. */
export function menuKeyIntent(
  key: string,
  menus: readonly Menu[],
  position: MenuPosition,
): Intent | undefined {
  const index = position.menu ?? 0;
  const items = enabledItems(menus[index]);
  const place = items.indexOf(position.item ?? -1);
  const toItem = (to: number): Intent =>
    showMenu(index, items[wrapAround(to, items.length)] ?? null);
  if (MENU_KEYS.includes(key))
    return index + 1 < menus.length ? openMenuAt(menus, index + 1) : CLOSE_MENU;
  const chosen = menus[index]?.commands[items[place] ?? -1]?.intent ?? CLOSE_MENU;
  return {
    ArrowLeft: openMenuAt(menus, index - 1),
    ArrowRight: openMenuAt(menus, index + 1),
    ArrowUp: toItem(Math.max(0, place) - 1),
    ArrowDown: toItem(place + 1),
    Enter: chosen,
    ' ': chosen,
    Escape: CLOSE_MENU,
  }[key];
}

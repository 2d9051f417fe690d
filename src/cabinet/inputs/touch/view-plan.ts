import { openMenuAt } from '../../../runtime/input/menu-keys';
import type { View } from '../../../runtime/view';
import type { CloseUp } from '../../../ui/close-up';
import { CLOSE_MENU, showMenu } from '../../../ui/intents';
import { liveParts } from '../../../ui/scene';
import type { Menu } from '../../../ui/screen';
import { dialogPlan } from './dialog-plan';
import { itemOf, USUAL_ROWS, type Item, type TouchLayout } from './plan';

/** A longer label needs a row of its own. */
const LONGEST_ACTION = 18;

function menuPlan(menus: readonly Menu[], open: number): TouchLayout {
  return {
    caption: 'Menu',
    text: menus[open]?.title ?? '',
    list: menus[open]?.commands.map(itemOf) ?? [],
    actions: [
      ...menus.map(({ title }, index) => ({
        id: `menu-${index}`,
        text: title,
        intent: showMenu(index),
        selected: index === open,
      })),
      { id: 'close-menu', text: 'Close', intent: CLOSE_MENU },
    ],
  };
}

function menuButton(menus: readonly Menu[]): Item[] {
  // The first menu only tells about the program.
  const intent = openMenuAt(menus, Math.min(1, menus.length - 1));
  return menus.length > 0 ? [{ id: 'menu', text: 'Menu', intent }] : [];
}

/** A desktop has no nodes, only parts. One touch opens what a mouse must click twice. */
function desktopPlan({ scene, screen }: View): TouchLayout {
  const parts = liveParts(scene);
  const isTyping = parts.some(({ input }) => input);
  const buttons = parts
    .filter(({ role, focusable, keys }) => role === 'button' && (focusable ?? keys))
    .map(({ id, name, intent, focusKeys, disabled }) => ({
      id,
      text: name,
      intent: focusKeys?.Enter ?? intent,
      disabled,
    }));
  if (isTyping) {
    const output = parts.filter(({ role }) => role === 'text').map(({ name }) => name);
    const lines = output.flatMap((text) => text.split('\n')).filter((line) => /\w/.test(line));
    return { caption: '', text: lines.slice(-USUAL_ROWS).join('\n'), actions: buttons };
  }
  const text =
    buttons.length > 0 ? 'Touch something to open it.' : (screen.touchStatus ?? screen.status);
  return { caption: '', text, list: buttons, actions: menuButton(screen.menus) };
}

function gamePlan({ screen: { nodes, menus } }: View, closeUp: CloseUp): TouchLayout {
  const buttons = nodes.filter((node) => node.kind === 'button');
  const keys = nodes.flatMap((node): Item[] =>
    node.kind === 'tile' && node.shape === 'key' ? [{ ...node, text: node.label }] : [],
  );
  const erasers = buttons.filter(({ purpose }) => purpose === 'eraser');
  const others = buttons.filter(({ purpose }) => !purpose).map(itemOf);
  const buzzers = closeUp.seats?.map((label, seat): Item => {
    const node = buttons.find((each) => each.seat === seat);
    return {
      ...label,
      id: `buzzer-${seat}`,
      intent: node?.intent,
      purpose: 'buzzer',
      disabled: !node || node.disabled,
    };
  });
  return {
    ...closeUp,
    keypad: [...keys, ...erasers.map((eraser) => ({ ...itemOf(eraser), text: '⌫' }))],
    list: closeUp.board ? [] : others,
    actions: [...(closeUp.board ? others : []), ...menuButton(menus)],
    buzzers: buzzers ?? [],
  };
}

function plainPlan({ screen: { nodes, menus, status, touchStatus } }: View): TouchLayout {
  const buttons = nodes.filter((node) => node.kind === 'button').map(itemOf);
  const isListed = buttons.length > 5 || buttons.some(({ text }) => text.length > LONGEST_ACTION);
  const rest = nodes.flatMap((node): Item[] => {
    if (node.kind === 'text') return [{ id: node.id, text: node.name ?? node.lines.join(' ') }];
    const isPiece = node.kind === 'tile' || node.kind === 'art';
    return isPiece && node.intent ? [{ ...node, text: node.name }] : [];
  });
  return {
    caption: '',
    text: touchStatus ?? status,
    list: [...(isListed ? buttons : []), ...rest.filter(({ text }) => text.trim() !== '')],
    actions: [...(isListed ? [] : buttons), ...menuButton(menus)],
  };
}

export function planOf(view: View): TouchLayout {
  const { screen, menu } = view;
  if (menu) return menuPlan(screen.menus, menu.menu ?? 0);
  if (screen.dialog) return dialogPlan(screen.dialog);
  if (screen.closeUp) return gamePlan(view, screen.closeUp());
  return screen.nodes.length > 0 ? plainPlan(view) : desktopPlan(view);
}

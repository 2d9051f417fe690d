import { openMenuAt } from '../../../runtime/input/keyboard';
import type { View } from '../../../runtime/view';
import type { CloseUp } from '../../../ui/close-up';
import { CLOSE_MENU, showMenu } from '../../../ui/intents';
import { liveParts } from '../../../ui/scene';
import type { Menu } from '../../../ui/screen';
import { itemOf, USUAL_ROWS, type Item, type TouchLayout } from './plan';
import { wrapAround } from '../../../common/lists';
import type { Dialog, FormDialog, GuideDialog, ListDialog } from '../../../ui/dialogs';
import { pageText } from '../../../ui/guide';

function choicesOf({ rows }: FormDialog): Item[] {
  return rows.flatMap((row) => {
    if (!('choice' in row)) return [];
    const { options, chosen } = row.choice;
    const intent = row.choice.choose(wrapAround(chosen + 1, options.length));
    return [{ id: row.id, text: `${row.label}: ${options[chosen] ?? ''}`, intent, repeats: true }];
  });
}

function rowsOf({ columns, rows }: ListDialog): Item[] {
  return rows.map(({ cells, intent, highlighted }, index) => ({
    id: `row-${index}`,
    text: columns
      .flatMap(({ heading }, column) => {
        const cell = cells[column]?.trim();
        return cell ? [`${heading} ${cell}`.trim()] : [];
      })
      .join(' · '),
    intent,
    selected: highlighted,
  }));
}

function pageOf(dialog: GuideDialog): Item[] {
  const { spans } = dialog.page;
  const links = spans.flatMap(({ text, link }, index) =>
    link ? [{ id: `link-${index}`, text: text.trim(), intent: dialog.follow(link) }] : [],
  );
  // The links that end a page say nothing that their buttons do not.
  const end = spans.findLastIndex(({ text, link }) => !link && text.trim() !== '') + 1;
  const text = pageText({ ...dialog.page, spans: spans.slice(0, end) }).trim();
  // Spaces line up a table only in a machine's own type.
  return [{ id: 'page', text: text.replace(/ {2,}/g, '\t') }, ...links];
}

function contentOf(dialog: Dialog): Partial<TouchLayout> {
  switch (dialog.kind) {
    case 'alert':
      return { list: [{ id: 'text', text: dialog.text }] };
    case 'form': {
      const choices = choicesOf(dialog);
      return { list: choices, settings: choices, ...(dialog.text && { text: dialog.text }) };
    }
    case 'list':
      return { list: rowsOf(dialog), ...(dialog.note && { text: dialog.note }) };
    case 'guide':
      return { list: pageOf(dialog) };
    case 'file':
      return {
        prefersList: dialog.files.length > 0,
        text: dialog.about(dialog.input.value.toUpperCase()),
        list: dialog.files.map((name) => ({
          id: `file-${name}`,
          text: name,
          intent: dialog.input.edit(name),
          selected: name === dialog.input.value.toUpperCase(),
        })),
      };
  }
}

/** From the dialog's own data, so that nothing is cut to fit a machine. */
function dialogPlan(dialog: Dialog): TouchLayout {
  const content = contentOf(dialog);
  const dismiss = 'dismiss' in dialog ? dialog.dismiss : undefined;
  const close = dismiss ? [{ id: 'dismiss', text: 'Close', intent: dismiss }] : [];
  return {
    caption: content.text ? dialog.title : '',
    text: dialog.title,
    actions: [...dialog.buttons.map(itemOf), ...close],
    ...content,
  };
}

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

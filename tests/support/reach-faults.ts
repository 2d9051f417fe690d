import { isDeepStrictEqual } from 'node:util';
import { StalePresses } from '../../src/runtime/input/stale-presses';
import { CLOSE_MENU } from '../../src/ui/intents';
import { tabStops } from '../../src/ui/scene';
import { centreOf } from './bench';

const KEPT_BY_BROWSERS = ['N', 'T', 'W'];
const isNavigation = ({ type }) => type === 'system/menu' || type === 'system/focus';
const includes = (intents, intent) => intents.some((each) => isDeepStrictEqual(each, intent));

/** The intents that `act` sends. Only focus and menus really move, and they are put back. */
function sentBy(bench, act) {
  const { runtime } = bench;
  const { send } = runtime;
  // Each press is a first press, with no time passing that would move the game on.
  bench.pace = () => (runtime.stale = new StalePresses());
  const sent = [];
  runtime.send = (intent) => {
    if (isNavigation(intent)) return send.call(runtime, intent);
    sent.push(intent);
    if (runtime.view().menu) send.call(runtime, CLOSE_MENU);
  };
  act();
  runtime.send = send;
  delete bench.pace;
  runtime.pointer.leave();
  if (runtime.view().menu) runtime.send(CLOSE_MENU);
  return sent;
}

function enabledControls(bench) {
  return bench.parts.filter(
    ({ intent, input, disabled }) => !disabled && (input || (intent && !isNavigation(intent))),
  );
}

/** A dialog puts the menus out of use. */
export function usableMenus({ runtime }) {
  const { menus, dialog } = runtime.view().screen;
  return dialog ? [] : menus;
}

function enabledCommands(bench) {
  return usableMenus(bench).flatMap(({ commands }, menu) =>
    commands.map((command, item) => ({ ...command, menu, item })).filter((each) => !each.disabled),
  );
}

/** What the program offers, whether or not the machine has made a part of it. */
function offered(bench) {
  const { dialog, nodes } = bench.runtime.view().screen;
  const controls = dialog
    ? [...dialog.buttons, ...(dialog.rows ?? []), { id: 'dismiss', intent: dialog.dismiss }]
    : nodes;
  return [...controls, ...enabledCommands(bench)].filter((each) => each.intent && !each.disabled);
}

export function openMenuByKeys(bench, menu) {
  return bench.press('F10', ...Array(menu).fill('ArrowRight'));
}

/** Presses Tab once for each stop, and calls `visit` with the part that has the focus. */
function tabRound(bench, visit) {
  const { runtime } = bench;
  return tabStops(runtime.view().scene).map(() => visit(bench.press('Tab').runtime.view().focused));
}

export function tabOrder(bench) {
  bench.runtime.send({ type: 'system/focus', id: null });
  return tabRound(bench, ({ id }) => id);
}

/** Whatever cannot be done with Tab, Space, Enter, the arrows, F10 and typing. */
export function keyboardFaults(bench) {
  const fields = [];
  const sent = sentBy(bench, () => {
    tabRound(bench, ({ input, focusKeys = {} }) => {
      if (input) fields.push(input);
      else bench.press(' ');
      bench.press(
        ...Object.keys(focusKeys).filter(
          (key) => key !== 'Escape' && !isNavigation(focusKeys[key]),
        ),
      );
    });
    for (const { menu, item } of enabledCommands(bench)) {
      const { runtime } = openMenuByKeys(bench, menu);
      for (let step = 0; step < item && runtime.view().menu?.item !== item; step++) {
        bench.press('ArrowDown');
      }
      bench.press('Enter');
    }
  });
  const isReached = ({ intent, input, name = '' }) =>
    input
      ? fields.some((field) => isDeepStrictEqual(field.edit('a'), input.edit('a')))
      : includes([...sent, ...fields.map((field) => field.edit(name))], intent);
  const hasBadShortcut = ({ shortcut, intent }) =>
    shortcut &&
    (KEPT_BY_BROWSERS.includes(shortcut) ||
      !includes(
        sentBy(bench, () => bench.press(`Ctrl+${shortcut.toLowerCase()}`)),
        intent,
      ));
  return [
    ...[...enabledControls(bench), ...offered(bench)]
      // Moving windows about is for the pointer, and no part of any program.
      .filter(({ intent }) => !intent?.type.startsWith('desktop/'))
      .filter((control) => !isReached(control))
      .map(({ id }) => `no key reaches ${id}`),
    ...enabledCommands(bench)
      .filter(hasBadShortcut)
      .map(({ id }) => `the shortcut of ${id} is no use`),
  ];
}

export function clickPart(bench, id) {
  const part = bench.parts.find((each) => each.id === id);
  if (part) bench.clickAt(centreOf(part.rect));
  return bench;
}

/** Whatever cannot be done with plain clicks, which are all that a finger has. */
export function pointerFaults(bench) {
  const all = [];
  const missed = enabledControls(bench).filter(({ id, intent, input }) => {
    const sent = sentBy(bench, () => clickPart(bench, id));
    all.push(...sent);
    return input ? bench.runtime.view().focused?.id !== id : !includes(sent, intent);
  });
  for (const { id, menu, intent } of enabledCommands(bench)) {
    const path = ['menu-0', `menu-${menu}`, `command:${id}`];
    const sent = sentBy(bench, () => path.forEach((step) => clickPart(bench, step)));
    if (includes(sent, intent)) all.push(intent);
    else missed.push({ id });
  }
  missed.push(...offered(bench).filter(({ intent }) => !includes(all, intent)));
  return missed.map(({ id }) => `no click reaches ${id}`);
}

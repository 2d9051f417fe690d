import { itemAt } from '../../../common/lists';
import { MACHINES } from '../../../machines';
import { actionButton, element, setAttributes } from '../../dom';
import type { Controls, Widget } from '../controls';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../fullscreen';
import { icon } from '../icons';
import { gameList } from './game-list';
import { panelButton } from './panel-button';
import { picturePanel } from './picture-panel';
import { soundPanel } from './sound-panel';

export const MACHINE_KEY = 'F2';

function hint(action: string, digit: number): string {
  return `${action}: F${digit} or Ctrl+${digit}. On a Mac or a Chromebook, F${digit} needs Fn or Search.`;
}

function named(
  name: string,
  extras: Record<string, string | boolean> = {},
): Record<string, string | boolean> {
  return { 'aria-label': name, title: name, ...extras };
}

/** The slim row of controls beside the machine. */
export function strip(controls: Controls, focusGame: () => void): Widget {
  const games = gameList(controls, focusGame);
  const machines = MACHINES.map((machine) =>
    actionButton(() => controls.chooseMachine(machine), {}, machine.name),
  );
  const sound = soundPanel(controls);
  const soundButton = panelButton('Sound', sound.element, focusGame, icon('sound'), icon('muted'));
  const picture = picturePanel(controls);
  const fullscreen = actionButton(
    () => setFullscreen(!isFullscreen()),
    named('Fullscreen', { hidden: !canGoFullscreen() }),
    icon('fullscreen'),
  );
  const home = actionButton(
    () => controls.goHome(),
    named('Front page', { class: 'home' }),
    icon('home'),
    element('span', {}, 'Retro Cabinet'),
  );
  const leave = actionButton(
    () => controls.leaveKiosk(),
    named('Leave kiosk', { class: 'leave' }),
    icon('leave'),
  );
  const tools = element(
    'div',
    { class: 'tools' },
    actionButton(() => controls.showQuestions(), named('Your own questions'), icon('questions')),
    soundButton,
    sound.element,
    panelButton('Picture', picture.element, focusGame, icon('picture')),
    picture.element,
    actionButton(
      () => controls.pressKey('F1'),
      named('Help', { title: hint('Help', 1) }),
      icon('help'),
    ),
    fullscreen,
    actionButton(() => controls.showKioskSetup(), named('Kiosk mode'), icon('kiosk')),
  );
  const machineGroup = element(
    'div',
    {
      class: 'machines',
      role: 'group',
      'aria-label': 'Machine',
      'aria-keyshortcuts': `${MACHINE_KEY} Control+2`,
    },
    ...machines,
    element('kbd', { title: hint('Next machine', 2) }, `${MACHINE_KEY} or Ctrl+2`),
  );
  const row = element(
    'nav',
    { class: 'strip', 'aria-label': 'Cabinet' },
    home,
    games.element,
    machineGroup,
    tools,
    leave,
  );
  // A control that was clicked must not keep Enter and Space from the game.
  row.addEventListener('click', ({ target, detail }) => {
    const isPlain = target instanceof Element && target.closest('button:not([aria-expanded])');
    if (isPlain && detail > 0) focusGame();
  });
  return {
    element: row,
    update(state) {
      const { offer } = state;
      games.update(state);
      MACHINES.forEach((machine, index) =>
        setAttributes(itemAt(machines, index), {
          'aria-pressed': String(machine === state.machine),
          hidden: !offer.machines.includes(machine),
        }),
      );
      setAttributes(soundButton, { 'data-muted': state.settings.muted });
      setAttributes(fullscreen, { 'aria-pressed': String(state.isFullscreen) });
      home.hidden = tools.hidden = state.kiosk;
      leave.hidden = !state.kiosk || state.isLocked;
      sound.update(state);
      picture.update(state);
    },
  };
}

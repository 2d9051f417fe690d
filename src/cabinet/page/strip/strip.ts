import { itemAt } from '../../../common/lists';
import { MACHINES } from '../../../machines';
import { programNamed, PROGRAMS } from '../../../runtime/catalogue';
import { actionButton, element, setAttributes, setChildren } from '../../dom';
import type { Controls, Widget } from '../controls';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../fullscreen';
import { icon } from '../icons';
import { picturePanel } from './picture-panel';
import { soundPanel } from './sound-panel';

export const MACHINE_KEY = 'F2';

function named(
  name: string,
  extras: Record<string, string | boolean> = {},
): Record<string, string | boolean> {
  return { 'aria-label': name, title: name, ...extras };
}

/** The slim row of controls beside the machine. */
export function strip(controls: Controls): Widget {
  const desktop = element('option', { value: '', disabled: true }, 'Desktop');
  const programs = PROGRAMS.map(({ id, name }) => element('option', { value: id }, name));
  const games = element('select', { 'aria-label': 'Game' });
  games.addEventListener('change', () => {
    const program = programNamed(games.value);
    if (program) controls.chooseProgram(program);
  });
  const machines = MACHINES.map((machine) =>
    actionButton(() => controls.chooseMachine(machine), {}, machine.name),
  );
  const sound = soundPanel(controls);
  const soundButton = element(
    'button',
    named('Sound', { type: 'button', popovertarget: sound.element.id }),
    icon('sound'),
    icon('muted'),
  );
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
    element(
      'button',
      named('Picture', { type: 'button', popovertarget: picture.element.id }),
      icon('picture'),
    ),
    picture.element,
    actionButton(() => controls.pressKey('F1'), named('Help'), icon('help')),
    fullscreen,
    actionButton(() => controls.showKioskSetup(), named('Kiosk mode'), icon('kiosk')),
  );
  const machineGroup = element(
    'div',
    { class: 'machines', role: 'group', 'aria-label': 'Machine', 'aria-keyshortcuts': MACHINE_KEY },
    ...machines,
    element('kbd', { title: 'The key that changes machine' }, MACHINE_KEY),
  );
  return {
    element: element(
      'nav',
      { class: 'strip', 'aria-label': 'Cabinet' },
      home,
      games,
      machineGroup,
      tools,
      leave,
    ),
    update(state) {
      const chosen = state.program?.id ?? '';
      const { offer } = state;
      // Safari shows options that are only hidden.
      setChildren(games, [
        desktop,
        ...programs.filter(({ value }) => offer.programs.some(({ id }) => id === value)),
      ]);
      desktop.hidden = state.program !== null;
      if (games.value !== chosen) games.value = chosen;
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

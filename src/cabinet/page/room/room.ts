import { wrapAround } from '../../../common/lists';
import { machineFor } from '../../../runtime/kiosk/offer';
import { actionButton, element } from '../../dom';
import { licencesButton } from '../../licences/button';
import type { Controls, Widget } from '../controls';
import { exhibit } from './exhibit';

const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const WELCOMES = [
  'A lost game, still switched on. Come and play.',
  'Two lost games, still switched on. Pick one and play.',
  'Three lost games, still switched on. Pick one and play.',
];
const TRIBUTE =
  'An unofficial tribute to the games of George I. Whiston, K. A. Tait and Yannis Vassiliou.';

function isForRoom(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !document.activeElement?.closest('input, select, textarea, dialog');
}

/** Returns whether the key was used. */
function obeyKey({ key, code, repeat }: KeyboardEvent, exhibits: readonly HTMLElement[]): boolean {
  const step = ARROW_STEPS[key];
  if (step !== undefined) {
    const focused = exhibits.findIndex((each) => each === document.activeElement);
    const from = focused < 0 && step < 0 ? 0 : focused;
    exhibits[wrapAround(from + step, exhibits.length)]?.focus();
    return true;
  }
  // AZERTY has its digits on Shift, so the key's place counts too.
  const numbered = exhibits.find(
    (_, index) => key === `${index + 1}` || code === `Digit${index + 1}`,
  );
  const isPlainEnter = key === 'Enter' && !document.activeElement?.closest('button, a');
  const chosen = isPlainEnter ? exhibits[0] : numbered;
  if (!repeat) chosen?.click();
  return chosen !== undefined;
}

/** The front page. Its pictures are made when it is first seen. */
export function room(controls: Controls): Widget {
  let exhibits: HTMLElement[] = [];
  const desk = element('div', { class: 'exhibits' });
  let shown = '';
  const welcome = element('p');
  const forOwners = [
    actionButton(() => controls.showQuestions(), {}, 'Your own questions'),
    actionButton(() => controls.showBackup(), {}, 'Backup'),
    actionButton(() => controls.showKioskSetup(), {}, 'Kiosk mode'),
    licencesButton(),
  ];
  const leave = actionButton(() => controls.leaveKiosk(), { class: 'leave' }, 'Leave kiosk');
  const page = element(
    'section',
    { class: 'room', hidden: true },
    element('header', {}, element('h1', {}, 'Retro Cabinet'), welcome),
    desk,
    element('footer', {}, element('p', {}, TRIBUTE), ...forOwners, leave),
  );
  document.addEventListener('keydown', (event) => {
    // A key that is used here must not also reach the game that it starts.
    if (!page.hidden && isForRoom(event) && obeyKey(event, exhibits)) event.preventDefault();
  });
  return {
    element: page,
    update({ isOn, kiosk, isLocked, offer }) {
      for (const control of forOwners) control.hidden = kiosk;
      leave.hidden = !kiosk || isLocked;
      page.hidden = isOn;
      const offered = [...offer.games, ...offer.machines].map(({ id }) => id).join();
      if (isOn || offered === shown) return;
      shown = offered;
      welcome.textContent = WELCOMES[offer.games.length - 1] ?? '';
      exhibits = offer.games.map((game, index) =>
        exhibit(game, machineFor(game, offer), String(index + 1), controls),
      );
      desk.replaceChildren(...exhibits);
    },
  };
}

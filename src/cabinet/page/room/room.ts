import { wrapAround } from '../../../common/lists';
import { machineFor } from '../../../runtime/kiosk/offer';
import type { Panel, Port } from '../../../runtime/snapshot';
import { actionButton, div, element } from '../../tools/dom';
import type { Widget } from '../../tools/watch';
import { exhibit } from './exhibit';

const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const NUMBERS = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];
const TRIBUTE =
  'An unofficial tribute to the games of George I. Whiston, K. A. Tait and Yannis Vassiliou.';

function welcomeTo(games: number): string {
  if (games === 1) return 'A lost game, still switched on. Come and play.';
  return `${NUMBERS[games - 2] ?? games} lost games, still switched on. Pick one and play.`;
}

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
export function room(port: Port): Widget {
  let exhibits: HTMLElement[] = [];
  const desk = div('exhibits');
  let shown = '';
  const welcome = element('p');
  const show = (kind: Panel['kind']): boolean => port.dispatch({ type: 'panel', panel: { kind } });
  const forOwners = [
    actionButton(() => show('questions'), {}, 'Your own questions'),
    actionButton(() => show('backup'), {}, 'Backup'),
    actionButton(() => show('kioskSetup'), {}, 'Kiosk mode'),
    actionButton(() => show('licences'), {}, 'Licences'),
  ];
  const leave = actionButton(
    () => port.dispatch({ type: 'leaveKiosk' }),
    { class: 'leave' },
    'Leave kiosk',
  );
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
    update({ isOn, kiosk, offer }) {
      const isKiosk = kiosk.phase !== 'off';
      for (const control of forOwners) control.hidden = isKiosk;
      leave.hidden = !isKiosk || kiosk.isLocked;
      page.hidden = isOn;
      const offered = [...offer.games, ...offer.machines].map(({ id }) => id).join();
      if (isOn || offered === shown) return;
      shown = offered;
      welcome.textContent = welcomeTo(offer.games.length);
      exhibits = offer.games.map((game, index) =>
        exhibit(game, machineFor(game, offer), String(index + 1), port),
      );
      desk.replaceChildren(...exhibits);
    },
  };
}

/*
 * The on-screen keyboard. While one of the machine's fields is open, its keys stand on a piece of its
 * case, below the stage or beside it. The page's own dialogs get plain ones.
 */

import type { Port } from '../../runtime/snapshot';
import type { View } from '../../runtime/view';
import { liveParts, type Part } from '../../ui/scene';
import { element, setAttributes } from '../tools/dom';
import { watch } from '../tools/watch';
import { HandOver } from './hand-over';
import './keyboard.css';
import { Keys } from './keys';
import { HAND_OVER } from './layout';
import { needsKeyboard, needsPanelKeyboard } from './need';
import { addPanelKeyboard } from './panel-keyboard';

/** Less than anybody needs to find a key. */
const SETTLING_MS = 300;

export function addKeyboard(port: Port, player: HTMLElement): void {
  const keys = new Keys(port.snapshot().machine.body.keyboard, type);
  const deck = element('div', { class: 'keyboard', 'aria-hidden': 'true' }, keys.element);
  const handOver = new HandOver(draw);
  let field: Part | undefined;
  let isChosen = false;
  let cameUpAt = 0;

  function draw(): void {
    const { isOn, view, machine, facts, kiosk } = port.snapshot();
    followField(isOn ? view : undefined);
    const input = field?.input;
    if (!input || handOver.isOn || !needsKeyboard(facts, input.optional ?? false, isChosen)) {
      deck.remove();
      return;
    }
    const { body, display } = machine;
    // With all of it selected, the next key replaces the whole value.
    keys.update(body.keyboard, input.value.length === Math.abs(view.caret - view.anchor));
    // A kiosk's system may have no keyboard, or one that leads out of the kiosk.
    keys.offerHandOver(facts.isTouch && !facts.hasPad && kiosk.phase === 'off');
    setAttributes(deck, {
      'data-model': body.model,
      'data-below': !facts.isTouch && display.width * display.pixelAspect > 3 * display.height,
    });
    deck.style.setProperty('--legend', body.keyboard.colours.legend);
    if (deck.isConnected) return;
    player.append(deck);
    cameUpAt = performance.now();
  }

  function followField(view: View | undefined): void {
    const fields = view ? liveParts(view.scene).filter(({ input }) => input) : [];
    const before = field?.id;
    field = view?.focused?.input
      ? view.focused
      : (fields.find(({ id }) => id === before) ?? fields[0]);
    if (field?.id === before) return;
    keys.reset();
    isChosen = false;
  }

  function type(key: string): void {
    if (!field) return;
    const { id } = field;
    port.dispatch({ type: 'focus', id });
    if (key === HAND_OVER) handOver.begin(id);
    else port.dispatch({ type: 'key', press: { key } });
  }

  function choose(target: EventTarget | null): void {
    if (!(target instanceof Element && target.matches('.twin input'))) return;
    isChosen = true;
    draw();
  }

  // As the finger lifts, so that the field does not move from under it.
  let landedOn: EventTarget | null = null;
  player.addEventListener('pointerdown', ({ target }) => (landedOn = target), { capture: true });
  player.addEventListener('pointerup', () => choose(landedOn));
  player.addEventListener('click', ({ target, detail }) => detail === 0 && choose(target));
  // The keys come up where the buzzers were, under the finger that lost the race.
  const dropIfStale = (event: Event): void => {
    if (event.timeStamp - cameUpAt < SETTLING_MS) event.stopPropagation();
  };
  deck.addEventListener('pointerdown', dropIfStale, { capture: true });
  deck.addEventListener('mousedown', (event) => event.preventDefault());
  addPanelKeyboard((panelField) => {
    const { facts, kiosk } = port.snapshot();
    return needsPanelKeyboard(
      { ...facts, isKiosk: kiosk.phase !== 'off' },
      panelField.closest('.operator') !== null,
      { width: innerWidth, height: innerHeight },
    );
  });
  watch(
    port,
    ({ isOn, view, facts, machine, kiosk }) => [isOn, view, facts, machine, kiosk.phase],
    () => {
      handOver.check();
      draw();
    },
  );
}

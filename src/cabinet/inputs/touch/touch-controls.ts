import type { Size } from '../../../display/geometry';
import type { Port } from '../../../runtime/snapshot';
import type { View } from '../../../runtime/view';
import { focusOn } from '../../../ui/intents';
import { liveParts, type Part } from '../../../ui/scene';
import { setAttributes, setChildren } from '../../tools/dom';
import { watch } from '../../tools/watch';
import { drawBoard, Elements, touchArea } from './elements';
import { Keyboard } from './keyboard';
import { fitsWideKeyboard, isTooSmall, needsPanelKeyboard } from './need';
import { addPanelKeyboard } from './panel-keyboard';
import { USUAL_ROWS, type Item, type TouchLayout } from './plan';
import './styles/index.css';
import { planOf } from './view-plan';

/** Pressed as the finger lands, and so by several fingers at once. */
const INSTANT = '.touch-buzzer, .touch-key:not([data-default])';
const MOST_IN_A_ROW = 4;

function windowSize(): Size {
  return { width: innerWidth, height: innerHeight };
}

/** Large controls and the current text beside the screen, or else a keyboard alone under it. */
export function addTouchControls(port: Port, player: HTMLElement): void {
  const reading = touchArea('touch-reading');
  const controls = touchArea('touch-controls');
  const elements = new Elements();
  const keyboard = new Keyboard(type, draw);
  let field: Part | undefined;
  let wantsKeyboard = false;
  let landedOn: EventTarget | null = null;

  function draw(): void {
    const { isOn, view, machine, facts } = port.snapshot();
    if (!isOn) return;
    const { display } = machine;
    const isWhole = facts.isTouch && isTooSmall(machine, windowSize());
    followField(view);
    const hasKeys = field !== undefined && (facts.isTouch || facts.hasPad || facts.wantsKeyboard);
    setAttributes(player, {
      'data-touch': isWhole ? 'whole' : hasKeys && 'keys',
      'data-wide-screen': display.width * display.pixelAspect > 3 * display.height,
    });
    reading.hidden = !isWhole;
    controls.hidden = !isWhole && !hasKeys;
    elements.begin();
    if (isWhole) drawWhole(view);
    else setChildren(controls, hasKeys ? [drawKeyboard()] : []);
  }

  function followField({ scene, focused }: View): void {
    const fields = liveParts(scene).filter(({ input }) => input);
    const before = field?.id;
    field = focused?.input ? focused : (fields.find(({ id }) => id === before) ?? fields[0]);
    if (field?.id === before) return;
    keyboard.reset();
    wantsKeyboard = false;
  }

  function drawWhole(view: View): void {
    const plan = planOf(view);
    const meter = view.screen.nodes.find((node) => node.kind === 'meter');
    const bar = elements.item('touch-meter', { id: 'meter', text: '', ink: meter?.ink });
    bar.style.scale = `${meter?.fraction ?? 0} 1`;
    reading.style.setProperty('--rows', String(view.screen.closeUp?.().rows ?? USUAL_ROWS));
    setChildren(reading, [
      elements.item('touch-caption', { id: 'caption', text: plan.caption }),
      elements.item('touch-words', { id: 'words', text: plan.text }),
      bar,
    ]);
    const work = elements.box('touch-work', drawWork(view, plan));
    setChildren(controls, [work, elements.box('touch-foot', drawFoot(plan))]);
  }

  function drawWork({ scene }: View, plan: TouchLayout): HTMLElement[] {
    const { board, keypad = [], list = [], settings = [] } = plan;
    const parts = liveParts(scene);
    if (board && !field) {
      const keys = elements.box('touch-keypad', drawButtons('touch-digit', keypad));
      return [elements.box('touch-table', [drawBoard(elements, board, parts, press), keys])];
    }
    const drawList = (): HTMLElement => {
      // Another page is another element, and so starts at its top.
      const box = elements.box('touch-list', drawButtons('touch-entry', list), plan.text);
      box.tabIndex = -1;
      return box;
    };
    if (!field) return [drawList()];
    const fields = parts.filter(({ input }) => input).map(drawField);
    return [
      elements.box('touch-row', [...fields, ...drawButtons('touch-button', settings)], 'fields'),
      plan.prefersList && !wantsKeyboard ? drawList() : drawKeyboard(),
    ];
  }

  function drawField({ id, name, input }: Part): HTMLElement {
    const selected = id === field?.id && isAllSelected();
    const value = elements.item('touch-value', { id, text: input?.value ?? '', selected });
    const item = { id, text: name, selected: id === field?.id };
    const drawn = elements.item('touch-field', item, () => {
      wantsKeyboard = !wantsKeyboard;
      press({ ...item, intent: focusOn(id) });
    });
    setChildren(drawn, [value]);
    return drawn;
  }

  /** The next key will replace the field's whole value. */
  function isAllSelected(): boolean {
    const { caret, anchor } = port.snapshot().view;
    return field?.input?.value.length === Math.abs(caret - anchor);
  }

  function drawKeyboard(): HTMLElement {
    return keyboard.draw(elements, fitsWideKeyboard(controls.clientWidth), isAllSelected());
  }

  function drawFoot({ actions, buzzers = [] }: TouchLayout): HTMLElement[] {
    const buttons = drawButtons('touch-button', actions);
    const half =
      buzzers.length === 0 && buttons.length > MOST_IN_A_ROW ? Math.ceil(buttons.length / 2) : 0;
    return [buttons.slice(0, half), buttons.slice(half), drawButtons('touch-buzzer', buzzers)]
      .filter((row) => row.length > 0)
      .map((row, index) => elements.box('touch-row', row, String(index)));
  }

  function drawButtons(kind: string, items: readonly Item[]): HTMLElement[] {
    return items.map((item) => elements.item(kind, item, item.intent && (() => press(item))));
  }

  function press({ id, intent, repeats, purpose }: Item): void {
    if (intent)
      port.dispatch({ type: 'control', control: { intent, repeats, purpose }, by: `touch ${id}` });
  }

  function skipStart(): void {
    if (port.snapshot().isStarting) port.dispatch({ type: 'key', press: { key: 'Enter' } });
  }

  function type(key: string): void {
    if (field) port.dispatch({ type: 'focus', id: field.id });
    port.dispatch({ type: 'key', press: { key } });
  }

  player.append(reading, controls);
  const isInstant = (target: EventTarget | null): boolean =>
    target instanceof Element && target.matches(INSTANT);
  controls.addEventListener('pointerdown', ({ target }) => {
    landedOn = isInstant(target) ? null : target;
    if (isInstant(target)) elements.press(target);
  });
  for (const area of [reading, controls]) area.addEventListener('pointerdown', skipStart);
  // A control that came up under a finger is not pressed by its lifting.
  controls.addEventListener('click', ({ target, detail }) => {
    if (detail === 0 || target === landedOn) elements.press(target);
  });
  for (const name of ['mousedown', 'contextmenu'])
    controls.addEventListener(name, (event) => event.preventDefault());
  addPanelKeyboard((panelField) => {
    const { facts, kiosk } = port.snapshot();
    const devices = { ...facts, isKiosk: kiosk.phase !== 'off' };
    return needsPanelKeyboard(devices, panelField.closest('.operator') !== null, windowSize());
  });
  addEventListener('resize', draw);
  watch(port, ({ isOn, view, facts }) => [isOn, view, facts], draw);
}

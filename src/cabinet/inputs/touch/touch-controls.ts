import type { Size } from '../../../display/geometry';
import type { Port } from '../../../runtime/snapshot';
import type { View } from '../../../runtime/view';
import { focusOn } from '../../../ui/intents';
import { liveParts, type Part } from '../../../ui/scene';
import { element, setAttributes, setChildren } from '../../tools/dom';
import { watch } from '../../tools/watch';
import { drawBoard, Elements } from './elements';
import { Keyboard } from './keyboard';
import { fitsWideKeyboard, isTooSmall, needsPanelKeyboard } from './need';
import { PanelKeyboard } from './panel-keyboard';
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
class TouchControls {
  private readonly reading = element('div', {
    class: 'touch touch-reading',
    'aria-hidden': 'true',
  });
  private readonly controls = element('div', {
    class: 'touch touch-controls',
    'aria-hidden': 'true',
  });
  private readonly elements = new Elements();
  private readonly keyboard = new Keyboard(
    (key) => this.type(key),
    () => this.draw(),
  );
  private field: Part | undefined;
  private wantsKeyboard = false;
  private landedOn: EventTarget | null = null;

  constructor(
    private readonly port: Port,
    private readonly player: HTMLElement,
  ) {
    const { controls, elements } = this;
    player.append(this.reading, controls);
    const isInstant = (target: EventTarget | null): boolean =>
      target instanceof Element && target.matches(INSTANT);
    controls.addEventListener('pointerdown', ({ target }) => {
      this.landedOn = isInstant(target) ? null : target;
      if (isInstant(target)) elements.press(target);
    });
    for (const area of [this.reading, controls])
      area.addEventListener('pointerdown', () => this.skipStart());
    // A control that came up under a finger is not pressed by its lifting.
    controls.addEventListener('click', ({ target, detail }) => {
      if (detail === 0 || target === this.landedOn) elements.press(target);
    });
    for (const type of ['mousedown', 'contextmenu'])
      controls.addEventListener(type, (event) => event.preventDefault());
    new PanelKeyboard((field) => {
      const { facts, kiosk } = port.snapshot();
      const devices = { ...facts, isKiosk: kiosk.phase !== 'off' };
      return needsPanelKeyboard(devices, field.closest('.operator') !== null, windowSize());
    });
    addEventListener('resize', () => this.draw());
    watch(
      port,
      ({ isOn, view, facts }) => [isOn, view, facts],
      () => this.draw(),
    );
  }

  private draw(): void {
    const { player } = this;
    const { isOn, view, machine, facts } = this.port.snapshot();
    if (!isOn) return;
    const { display } = machine;
    const isWhole = facts.isTouch && isTooSmall(machine, windowSize());
    this.followField(view);
    const hasKeys =
      this.field !== undefined && (facts.isTouch || facts.hasPad || facts.wantsKeyboard);
    setAttributes(player, {
      'data-touch': isWhole ? 'whole' : hasKeys && 'keys',
      'data-wide-screen': display.width * display.pixelAspect > 3 * display.height,
    });
    this.reading.hidden = !isWhole;
    this.controls.hidden = !isWhole && !hasKeys;
    this.elements.begin();
    if (isWhole) this.drawWhole(view);
    else setChildren(this.controls, hasKeys ? [this.drawKeyboard()] : []);
  }

  private followField({ scene, focused }: View): void {
    const fields = liveParts(scene).filter(({ input }) => input);
    const before = this.field?.id;
    this.field = focused?.input ? focused : (fields.find(({ id }) => id === before) ?? fields[0]);
    if (this.field?.id === before) return;
    this.keyboard.reset();
    this.wantsKeyboard = false;
  }

  private drawWhole(view: View): void {
    const { elements } = this;
    const plan = planOf(view);
    const meter = view.screen.nodes.find((node) => node.kind === 'meter');
    const bar = elements.item('touch-meter', { id: 'meter', text: '', ink: meter?.ink });
    bar.style.scale = `${meter?.fraction ?? 0} 1`;
    this.reading.style.setProperty('--rows', String(view.screen.closeUp?.().rows ?? USUAL_ROWS));
    setChildren(this.reading, [
      elements.item('touch-caption', { id: 'caption', text: plan.caption }),
      elements.item('touch-words', { id: 'words', text: plan.text }),
      bar,
    ]);
    const work = elements.box('touch-work', this.drawWork(view, plan));
    setChildren(this.controls, [work, elements.box('touch-foot', this.drawFoot(plan))]);
  }

  private drawWork({ scene }: View, plan: TouchLayout): HTMLElement[] {
    const { elements, field } = this;
    const { board, keypad = [], list = [], settings = [] } = plan;
    const parts = liveParts(scene);
    if (board && !field) {
      const keys = elements.box('touch-keypad', this.buttons('touch-digit', keypad));
      return [elements.box('touch-table', [drawBoard(elements, board, parts, this.press), keys])];
    }
    const drawList = (): HTMLElement => {
      // Another page is another element, and so starts at its top.
      const box = elements.box('touch-list', this.buttons('touch-entry', list), plan.text);
      box.tabIndex = -1;
      return box;
    };
    if (!field) return [drawList()];
    const fields = parts.filter(({ input }) => input).map((part) => this.drawField(part));
    return [
      elements.box('touch-row', [...fields, ...this.buttons('touch-button', settings)], 'fields'),
      plan.prefersList && !this.wantsKeyboard ? drawList() : this.drawKeyboard(),
    ];
  }

  private drawField({ id, name, input }: Part): HTMLElement {
    const value = this.elements.item('touch-value', { id, text: input?.value ?? '' });
    const item = { id, text: name, selected: id === this.field?.id };
    const field = this.elements.item('touch-field', item, () => {
      this.wantsKeyboard = !this.wantsKeyboard;
      this.press({ ...item, intent: focusOn(id) });
    });
    setChildren(field, [value]);
    return field;
  }

  private drawKeyboard(): HTMLElement {
    const isWide = fitsWideKeyboard(this.controls.clientWidth);
    const { caret, anchor } = this.port.snapshot().view;
    // What is selected is about to be replaced.
    const isFresh = this.field?.input?.value.length === Math.abs(caret - anchor);
    return this.keyboard.draw(this.elements, isWide, isFresh);
  }

  private drawFoot({ actions, buzzers = [] }: TouchLayout): HTMLElement[] {
    const buttons = this.buttons('touch-button', actions);
    const half = buzzers.length === 0 && buttons.length > MOST_IN_A_ROW ? buttons.length >> 1 : 0;
    return [buttons.slice(0, half), buttons.slice(half), this.buttons('touch-buzzer', buzzers)]
      .filter((row) => row.length > 0)
      .map((row, index) => this.elements.box('touch-row', row, String(index)));
  }

  private buttons(kind: string, items: readonly Item[]): HTMLElement[] {
    return items.map((item) =>
      this.elements.item(kind, item, item.intent && (() => this.press(item))),
    );
  }

  private readonly press = ({ id, intent, repeats, purpose }: Item): void => {
    if (intent)
      this.port.dispatch({
        type: 'control',
        control: { intent, repeats, purpose },
        by: `touch ${id}`,
      });
  };

  private skipStart(): void {
    if (this.port.snapshot().isStarting)
      this.port.dispatch({ type: 'key', press: { key: 'Enter' } });
  }

  private type(key: string): void {
    if (this.field) this.port.dispatch({ type: 'focus', id: this.field.id });
    this.port.dispatch({ type: 'key', press: { key } });
  }
}

export function addTouchControls(port: Port, player: HTMLElement): void {
  new TouchControls(port, player);
}

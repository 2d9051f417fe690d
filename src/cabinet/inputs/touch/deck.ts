import type { Size } from '../../../display/geometry';
import type { View } from '../../../runtime/view';
import { focusOn } from '../../../ui/intents';
import { liveParts, type Part } from '../../../ui/scene';
import { element, setAttributes, setChildren } from '../../dom';
import type { InputsHost } from '../inputs';
import { drawBoard } from './board';
import { Elements } from './elements';
import { Keyboard } from './keyboard';
import { fitsWideKeyboard, isTooSmall, needsPanelKeyboard, type Devices } from './need';
import { PanelKeyboard } from './panel-keyboard';
import { USUAL_ROWS, type Item, type Plan } from './plan';
import './styles/index.css';
import { planOf } from './view-plan';

/** Pressed as the finger lands, and so by several fingers at once. */
const INSTANT = '.deck-buzzer, .deck-key:not([data-default])';
const MOST_IN_A_ROW = 4;

function windowSize(): Size {
  return { width: innerWidth, height: innerHeight };
}

/** Large controls and the current text beside the screen, or else a keyboard alone under it. */
export class Deck {
  private readonly reading = element('div', { class: 'deck deck-reading', 'aria-hidden': 'true' });
  private readonly controls = element('div', {
    class: 'deck deck-controls',
    'aria-hidden': 'true',
  });
  private readonly elements = new Elements();
  private readonly keyboard = new Keyboard(
    (key) => this.type(key),
    () => this.draw(),
  );
  private devices: Devices = { isTouch: false, isKiosk: false, hasPad: false };
  private offersKeys = false;
  private field: Part | undefined;
  private wantsKeyboard = false;
  private drawn: View | null = null;
  private landedOn: EventTarget | null = null;

  constructor(private readonly host: InputsHost) {
    const { controls, elements } = this;
    host.player.append(this.reading, controls);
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
    new PanelKeyboard((field) =>
      needsPanelKeyboard(this.devices, field.closest('.office') !== null, windowSize()),
    );
    addEventListener('resize', () => this.draw());
  }

  update(devices: Devices, isKeyboardAskedFor: boolean): void {
    const { runtime } = this.host;
    const offersKeys = devices.isTouch || devices.hasPad || isKeyboardAskedFor;
    const isSame = devices.isTouch === this.devices.isTouch && offersKeys === this.offersKeys;
    this.devices = devices;
    this.offersKeys = offersKeys;
    if (!isSame || (runtime.isOn && runtime.view() !== this.drawn)) this.draw();
  }

  private draw(): void {
    const { runtime, player } = this.host;
    if (!runtime.isOn) return;
    const view = (this.drawn = runtime.view());
    const { display } = runtime.machine;
    const isWhole = this.devices.isTouch && isTooSmall(runtime.machine, windowSize());
    this.followField(view);
    const hasKeys = this.field !== undefined && this.offersKeys;
    setAttributes(player, {
      'data-deck': isWhole ? 'whole' : hasKeys && 'keys',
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
    const bar = elements.item('deck-meter', { id: 'meter', text: '', ink: meter?.ink });
    bar.style.scale = `${meter?.fraction ?? 0} 1`;
    this.reading.style.setProperty('--rows', String(view.screen.closeUp?.().rows ?? USUAL_ROWS));
    setChildren(this.reading, [
      elements.item('deck-caption', { id: 'caption', text: plan.caption }),
      elements.item('deck-words', { id: 'words', text: plan.text }),
      bar,
    ]);
    const work = elements.box('deck-work', this.drawWork(view, plan));
    setChildren(this.controls, [work, elements.box('deck-foot', this.drawFoot(plan))]);
  }

  private drawWork({ scene }: View, plan: Plan): HTMLElement[] {
    const { elements, field } = this;
    const { board, keypad = [], list = [], settings = [] } = plan;
    const parts = liveParts(scene);
    if (board && !field) {
      const keys = elements.box('deck-keypad', this.buttons('deck-digit', keypad));
      return [elements.box('deck-table', [drawBoard(elements, board, parts, this.press), keys])];
    }
    const drawList = (): HTMLElement => {
      // Another page is another element, and so starts at its top.
      const box = elements.box('deck-list', this.buttons('deck-entry', list), plan.text);
      box.tabIndex = -1;
      return box;
    };
    if (!field) return [drawList()];
    const fields = parts.filter(({ input }) => input).map((part) => this.drawField(part));
    return [
      elements.box('deck-row', [...fields, ...this.buttons('deck-button', settings)], 'fields'),
      plan.prefersList && !this.wantsKeyboard ? drawList() : this.drawKeyboard(),
    ];
  }

  private drawField({ id, name, input }: Part): HTMLElement {
    const value = this.elements.item('deck-value', { id, text: input?.value ?? '' });
    const item = { id, text: name, selected: id === this.field?.id };
    const field = this.elements.item('deck-field', item, () => {
      this.wantsKeyboard = !this.wantsKeyboard;
      this.press({ ...item, intent: focusOn(id) });
    });
    setChildren(field, [value]);
    return field;
  }

  private drawKeyboard(): HTMLElement {
    const isWide = fitsWideKeyboard(this.controls.clientWidth);
    const { caret, anchor } = this.host.runtime.view();
    // What is selected is about to be replaced.
    const isFresh = this.field?.input?.value.length === Math.abs(caret - anchor);
    return this.keyboard.draw(this.elements, isWide, isFresh);
  }

  private drawFoot({ actions, buzzers = [] }: Plan): HTMLElement[] {
    const buttons = this.buttons('deck-button', actions);
    const half = buzzers.length === 0 && buttons.length > MOST_IN_A_ROW ? buttons.length >> 1 : 0;
    return [buttons.slice(0, half), buttons.slice(half), this.buttons('deck-buzzer', buzzers)]
      .filter((row) => row.length > 0)
      .map((row, index) => this.elements.box('deck-row', row, String(index)));
  }

  private buttons(kind: string, items: readonly Item[]): HTMLElement[] {
    return items.map((item) =>
      this.elements.item(kind, item, item.intent && (() => this.press(item))),
    );
  }

  private readonly press = ({ id, intent, repeats, instant }: Item): void => {
    if (intent) this.host.runtime.pressControl({ intent, repeats, instant }, `touch ${id}`);
    this.host.changed();
  };

  private skipStart(): void {
    const { runtime } = this.host;
    if (!runtime.session.stills.shown) return;
    runtime.key({ key: 'Enter' });
    this.host.changed();
  }

  private type(key: string): void {
    const { runtime } = this.host;
    if (this.field) runtime.send(focusOn(this.field.id));
    runtime.key({ key });
    this.host.changed();
  }
}

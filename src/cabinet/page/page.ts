import { machineAfter } from '../../runtime/kiosk/offer';
import { element } from '../dom';
import { keyPressOf } from '../screen/keys';
import type { Controls, PageState, Widget } from './controls';
import { room } from './room/room';
import { stage } from './stage';
import { MACHINE_KEY, strip } from './strip/strip';

function isSame(state: PageState, other: PageState | null): boolean {
  return (Object.keys(state) as (keyof PageState)[]).every((key) => state[key] === other?.[key]);
}

/** All that lies around the screen: the front page, the case and the strip of controls. */
export class Page {
  /** Holds the machine and the strip. */
  readonly player: HTMLElement;
  private readonly widgets: Widget[];
  private state: PageState | null = null;

  constructor(screen: { element: HTMLElement; takeFocus(): void }, controls: Controls) {
    const [front, row, machine] = [
      room(controls),
      strip(controls, () => screen.takeFocus()),
      stage(screen.element, controls),
    ];
    this.widgets = [front, row, machine];
    this.player = element('div', { class: 'player' }, machine.element, row.element);
    document.body.prepend(element('main', {}, front.element, this.player));
    document.addEventListener('keydown', (event) => {
      const { state } = this;
      if (keyPressOf(event).key !== MACHINE_KEY || !state?.isOn) return;
      event.preventDefault();
      if (!event.repeat)
        controls.chooseMachine(machineAfter(state.machine, state.offer, event.shiftKey ? -1 : 1));
    });
  }

  /** A tick of a clock or a move of the mouse changes nothing here, and so costs nothing. */
  update(state: PageState): void {
    if (isSame(state, this.state)) return;
    this.state = state;
    this.player.hidden = !state.isOn;
    for (const widget of this.widgets) widget.update(state);
  }
}

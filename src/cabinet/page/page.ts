import type { Port, Snapshot } from '../../runtime/snapshot';
import { keyPressOf } from '../tools/keys';
import { watch } from '../tools/watch';
import { stage } from './stage';
import { controlStrip, MACHINE_KEY } from './strip/strip';

/** All that lies around the screen: the case and the strip of controls. */
export function addPage(port: Port, player: HTMLElement, screen: HTMLElement): void {
  const widgets = [stage(screen, port), controlStrip(port)];
  player.append(...widgets.map((widget) => widget.element));
  document.addEventListener('keydown', (event) => {
    if (keyPressOf(event).key !== MACHINE_KEY || !port.snapshot().isOn) return;
    event.preventDefault();
    if (!event.repeat) port.dispatch({ type: 'stepMachine', steps: event.shiftKey ? -1 : 1 });
  });
  // A tick of a clock or a move of the mouse changes none of these, and so costs nothing.
  const shows = (now: Snapshot): unknown[] => [
    ...[now.isOn, now.program, now.machine, now.settings, now.offer, now.isDriveBusy, now.latched],
    ...[now.kiosk.phase === 'off', now.kiosk.isLocked, now.facts.isFullscreen],
  ];
  watch(port, shows, (snapshot) => {
    player.hidden = !snapshot.isOn;
    for (const widget of widgets) widget.update(snapshot);
  });
}

import type { Desktop, Disk } from '../desktop';
import type { Stage } from '../machine';

/** A desktop with nothing open over it, as a start-up shows it. */
export function desktopStage<Desk>(
  desktop: Pick<Desktop<Desk>, 'screen'>,
  desk: Desk,
  disk: Disk,
): Stage<Desk> {
  return { program: null, screen: desktop.screen(desk, disk), menu: null, desk, disk, latched: [] };
}

import { centred } from '../../display/geometry';
import type { Scene } from '../../ui/scene';
import type { Disk, DiskProgram } from '../desktop';
import { desktopStage } from '../kit/desktop-stage';
import { decoration } from '../kit/node-parts';
import type { Still } from '../machine';
import { desktop, type Desk } from './desktop';
import { arrange } from './scene';
import { BLACK, CELL, MENU_BAR, print } from './video';

/** A white screen, the desktop, the disk's window, then the program's name where the menus were. */
export function boot({ card }: DiskProgram, disk: Disk): Still[] {
  const sceneOf = (desk: Desk, hasMenus = true): Scene => {
    const stage = desktopStage(desktop, desk, disk);
    return arrange(hasMenus ? stage : { ...stage, screen: { ...stage.screen, menus: [] } });
  };
  const closed = { ...desktop.initial, isOpen: false };
  const name = `${card.fileName}.PRG`;
  const caption = decoration('caption', MENU_BAR, (target) =>
    print(target, centred({ width: name.length * CELL, height: CELL }, MENU_BAR), name, BLACK),
  );
  const bare = sceneOf(closed, false);
  const loading = bare.layers.map((layer) => ({
    ...layer,
    parts: [...layer.parts.filter(({ intent }) => !intent), caption],
  }));
  return [
    { scene: { ...bare, layers: [] }, milliseconds: 450 },
    { scene: sceneOf(closed), milliseconds: 650, isDriveBusy: true },
    { scene: sceneOf({ ...desktop.initial, selected: card.id }), milliseconds: 800 },
    { scene: { ...bare, layers: loading }, milliseconds: 600, isDriveBusy: true },
  ];
}

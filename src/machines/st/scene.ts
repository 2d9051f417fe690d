import type { Layer, Part, Scene } from '../../ui/scene';
import { dialogLayers } from '../kit/dialog-parts';
import { decoration, partsFor } from '../kit/node-parts';
import type { Stage } from '../machine';
import type { Desk } from './desktop';
import { deskIcons, floppyWindow, outlineLayers } from './desktop-parts';
import { dialogParts } from './dialogs';
import { menuBarParts, menuLayers } from './menus';
import { DEFAULT_PALETTE, loadTheme } from './palette';
import { programSkin } from './skin';
import { WHITE, WORK_AREA } from './video';

const GREEN = 2;

export function arrange({ program, screen, menu, desk, disk }: Stage<Desk>): Scene {
  const registers = program && loadTheme(program.theme);
  const ground = registers?.of('ground') ?? GREEN;
  const layer = (id: string, parts: Part[]): Layer => ({
    id,
    role: 'plain',
    name: program?.name ?? 'Desktop',
    parts,
  });
  const work = layer('program', [
    ...menuBarParts(screen.menus, null),
    decoration('ground', WORK_AREA, (target) => target.fill(WORK_AREA, ground)),
    ...(registers ? partsFor(screen.nodes, programSkin(registers), WORK_AREA) : deskIcons(desk)),
  ]);
  const windows =
    !program && desk.isOpen
      ? [layer('floppy', floppyWindow(desk, disk)), ...outlineLayers(desk)]
      : [];
  return {
    layers: [
      work,
      ...windows,
      ...dialogLayers(screen.dialog, dialogParts),
      ...menuLayers(screen.menus, menu),
    ],
    palette: registers?.palette ?? DEFAULT_PALETTE,
    border: program ? ground : WHITE,
  };
}

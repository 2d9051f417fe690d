import { rect } from '../../display/geometry';
import { EXIT } from '../../ui/intents';
import type { Part, Scene } from '../../ui/scene';
import { dialogLayers } from '../kit/dialog-parts';
import { decoration, gadget, partsFor } from '../kit/node-parts';
import type { Latch, Stage } from '../machine';
import type { Desk } from './desktop';
import { basicParts, indexParts } from './desktop-parts';
import { dialogParts } from './dialogs';
import {
  APPLICATION_WINDOW,
  CELL,
  GREY,
  OZ_WINDOW,
  PALETTE,
  print,
  printSymbol,
  ROWS,
  TOPIC_AREA,
  UNLIT,
} from './lcd';
import { menuLayers, topicParts } from './menus';
import { skin } from './skin';

function ozWindow(latched: readonly Latch[]): Part {
  const row = (index: number): { x: number; y: number } => ({
    x: OZ_WINDOW.x,
    y: index * CELL.height,
  });
  return decoration('oz', OZ_WINDOW, (target) => {
    printSymbol(target, row(0), 'OZ', GREY);
    if (latched.includes('Diamond')) print(target, row(4), '◇');
    if (latched.includes('Square')) print(target, row(4), '□');
    if (latched.includes('CapsLock')) printSymbol(target, row(7), 'CAPS');
  });
}

/** BASIC has no topics, so the way back stands where the menu key's hint would. */
function indexKey(): Part {
  const box = rect(0, (ROWS - 1) * CELL.height, TOPIC_AREA.width, CELL.height);
  const key = gadget('index-key', 'Index', box, EXIT, (target, look) =>
    print(target, box, 'F4 INDEX', { tiny: true, grey: !look.focused, reverse: look.focused }),
  );
  return { ...key, focusable: true };
}

export function arrange({ program, screen, menu, desk, disk, latched }: Stage<Desk>): Scene {
  const inBasic = !program && desk.inBasic;
  const name = program?.shortName ?? (inBasic ? 'BASIC' : 'Index');
  const desktop = (): Part[] =>
    inBasic ? [...basicParts(desk.basic, disk), indexKey()] : indexParts(desk, disk);
  const parts = [
    ...topicParts(name, screen.menus, null),
    ...(program ? partsFor(screen.nodes, skin, APPLICATION_WINDOW) : desktop()),
    ozWindow(inBasic ? [...latched, 'CapsLock'] : latched),
  ];
  return {
    layers: [
      { id: 'program', role: 'plain', name, parts },
      ...dialogLayers(screen.dialog, dialogParts),
      ...menuLayers(name, screen.menus, menu),
    ],
    palette: PALETTE,
    border: UNLIT,
  };
}

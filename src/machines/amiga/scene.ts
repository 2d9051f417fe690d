import type { Framebuffer, Paint } from '../../display/framebuffer';
import { centred, inset, rect, type Rect } from '../../display/geometry';
import { EXIT, type Intent } from '../../ui/intents';
import type { Layer, PartState, Part, Scene } from '../../ui/scene';
import type { Disk } from '../desktop';
import { dialogLayers } from '../kit/dialog-parts';
import { outlineLayer } from '../kit/dragging';
import { browse, iconPart, iconRows, itemsOn } from '../kit/icon-window';
import { brushFor, decoration, partsFor } from '../kit/node-parts';
import type { Stage } from '../machine';
import { CELL, DISPLAY, drawButtonBox, drawSymbol, GREY, PALETTE, print } from './intuition';
import { menuLayers, screenBarParts } from './menus';
import { dialogParts } from './requesters';
import { borderScrollerParts } from './scroller';
import { skin, STRETCH } from './skin';
import { contentOf, windowParts } from './window';
import { DISK, frameOf, GRID, SLOT, type Desk, type DeskIntent, type WindowId } from './workbench';

const SCREEN = rect(0, 0, DISPLAY.width, DISPLAY.height);
const ICON = { width: 64, height: 28 };

type Picture = (target: Framebuffer, box: Rect, look: PartState) => void;

function symbolPicture(name: string, width: number, height: number): Picture {
  return (target, box) => drawSymbol(target, name, centred({ width, height }, box));
}

/** An icon is a raised box, which sinks when it is selected, with its name underneath. */
function icon(
  item: { id: string; name: string; open: Intent },
  caption: string,
  picture: Picture,
  desk: Desk,
  slot: Rect,
): Part {
  const box = centred(ICON, { ...slot, height: ICON.height });
  return iconPart(item, desk, slot, (target, look) => {
    drawButtonBox(target, box, desk.selected === item.id || look.focused);
    picture(target, box, look);
    print(
      target,
      { x: slot.x + (slot.width - caption.length * CELL) / 2, y: slot.y + ICON.height + 2 },
      caption,
    );
  });
}

function diskContents(desk: Desk, disk: Disk, content: Rect, active: boolean): Part[] {
  const { shown, ...scroller } = iconRows(itemsOn(disk), desk, GRID);
  const icons = shown.map((item, index) => {
    const { card } = item;
    const slot = {
      x: content.x + 8 + (index % GRID.across) * SLOT.width,
      y: content.y + 5 + Math.floor(index / GRID.across) * SLOT.height,
      ...SLOT,
    };
    const picture: Picture = card
      ? (target, box, look) =>
          card.drawIcon(brushFor(target, box, skin, look), { ...ICON, x: 0, y: 0 }, STRETCH)
      : symbolPicture('document', 34, 20);
    return icon(item, item.name, picture, desk, slot);
  });
  return [...icons, ...borderScrollerParts(content, active, scroller)];
}

function activating({ active }: Desk, window: WindowId | null): DeskIntent | undefined {
  return active === window ? undefined : { type: 'desktop/activate', window };
}

function windowLayer(
  { desk, screen }: Stage<Desk>,
  id: WindowId,
  { title, close }: { title: string; close: Intent },
  contents: (content: Rect, active: boolean) => Part[],
): Layer {
  const frame = frameOf(desk, id);
  const active = desk.active === id && !screen.dialog;
  const gadget = (type: 'desktop/zoom' | 'desktop/depth'): DeskIntent => ({ type, window: id });
  const border = windowParts({
    id,
    title,
    rect: frame,
    active,
    close,
    zoom: gadget('desktop/zoom'),
    depth: gadget('desktop/depth'),
    drag: (by, dropped): DeskIntent => ({ type: 'desktop/drag', window: id, by, dropped }),
  });
  const parts = desk.windows[id].isZoomed
    ? border
    : [...border, ...contents(contentOf(frame), active)];
  return { id, role: 'plain', name: title, parts, touch: activating(desk, id) };
}

function outlineLayers({ outline }: Desk): Layer[] {
  if (!outline) return [];
  const inverse = (target: Framebuffer): Paint => target.recolour((pen) => pen ^ 3);
  return [outlineLayer(outline, (target) => target.outline(outline, inverse(target), 2, 1))];
}

export function arrange(stage: Stage<Desk>): Scene {
  const { program, screen, menu, desk, disk } = stage;
  // While a program runs, Tab is the program's, as on the other machines.
  const aside = (parts: Part[]): Part[] =>
    parts.map((part) => (program ? { ...part, focusable: false, keys: [] } : part));
  const diskIcon = icon(
    DISK,
    'Cabinet',
    symbolPicture('floppy', 44, 20),
    desk,
    inset(rect(568, 22, 72, 40), 2, 0),
  );
  const backdrop = decoration('backdrop', SCREEN, (target) => target.fill(SCREEN, GREY));
  const ground: Layer = {
    id: 'workbench',
    role: 'plain',
    name: 'Workbench',
    parts: [backdrop, ...aside([diskIcon])],
    touch: activating(desk, null),
  };
  const bar: Layer = {
    id: 'bar',
    role: 'plain',
    name: '',
    parts: screenBarParts(program?.name ?? 'Workbench Screen'),
  };
  const windows = [
    ...(program
      ? [
          windowLayer(stage, 'program', { title: program.name, close: EXIT }, (content) =>
            partsFor(screen.nodes, skin, content),
          ),
        ]
      : []),
    ...(desk.isOpen
      ? [
          windowLayer(
            stage,
            'disk',
            { title: 'Cabinet  (double-click an icon)', close: browse({ isOpen: false }) },
            (content, active) => aside(diskContents(desk, disk, content, active)),
          ),
        ]
      : []),
  ];
  return {
    layers: [
      ground,
      bar,
      ...(desk.front === 'disk' ? windows : windows.toReversed()),
      ...dialogLayers(screen.dialog, (dialog) => dialogParts(dialog, desk)),
      ...outlineLayers(desk),
      ...menuLayers(screen.menus, menu),
    ],
    palette: PALETTE,
    border: GREY,
  };
}

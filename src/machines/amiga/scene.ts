import { itemAt } from '../../common/lists';
import { CLEAR, type Framebuffer } from '../../display/framebuffer';
import { centred, rect, type Rect } from '../../display/geometry';
import { EXIT, type Intent } from '../../ui/intents';
import type { Effects } from '../../ui/motion';
import type { Layer, PartState, Part, Scene } from '../../ui/scene';
import type { Disk } from '../desktop';
import { dialogLayers } from '../kit/dialog-parts';
import { outlineLayers } from '../kit/dragging';
import { browse, iconPart, iconRows, itemsOn, type Icon } from '../kit/icon-window';
import { brushFor, decoration, partsFor, plainLayer } from '../kit/node-parts';
import type { Stage } from '../machine';
import { customScreen } from './custom-screen/scene';
import {
  CELL,
  CREAM,
  drawButtonBox,
  drawSymbol,
  GREY,
  PALETTE,
  print,
  SCREEN,
  WHITE,
} from './intuition';
import { menuLayers, screenBarParts, WORKBENCH_BAR } from './menus';
import { dialogParts } from './requesters';
import { skin, STRETCH } from './skin';
import { borderScrollerParts, contentOf, windowParts } from './window';
import {
  DISK,
  frameOf,
  GRID,
  screenDepth,
  SLOT,
  type Desk,
  type DeskIntent,
  type WindowId,
} from './workbench';

const ICON = { width: 64, height: 28 };
const DISK_SLOT = rect(570, 22, 68, 40);
const WORKBENCH_TITLE = 'Workbench Screen';
const DISK_TITLE = 'Cabinet  (double-click an icon)';

type Picture = (target: Framebuffer, box: Rect, look: PartState) => void;

function symbolPicture(name: string, width: number, height: number): Picture {
  return (target, box) => drawSymbol(target, name, centred({ width, height }, box));
}

/** An icon is a raised box, which sinks when it is selected, with its name underneath. */
function icon(item: Icon, caption: string, picture: Picture, desk: Desk, slot: Rect): Part {
  const box = centred(ICON, { ...slot, height: ICON.height });
  return iconPart(item, desk, slot, (target, look) => {
    drawButtonBox(target, box, desk.selected === item.id || look.focused);
    picture(target, box, look);
    const x = slot.x + (slot.width - caption.length * CELL) / 2;
    print(target, { x, y: slot.y + ICON.height + 2 }, caption);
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
  title: string,
  close: Intent,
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
  return { ...plainLayer(id, title, parts), touch: activating(desk, id) };
}

function drawOutline(target: Framebuffer, outline: Rect): void {
  const inverse = target.recolour((pen) => (pen < CREAM ? pen ^ 3 : WHITE));
  target.outline(outline, inverse, 2, 1);
}

/** The order in which each eight rows of a window appear, so that they thicken evenly. */
const WEAVE = [0, 4, 2, 6, 1, 5, 3, 7];

/** The pens are Workbench's and may not change, so a window's contents come in by rows. */
function windowEntrance(content: Rect, { entrance }: Effects = {}): Part[] {
  if (!entrance) return [];
  const turnOf = (row: number): number =>
    entrance.kind === 'wipe'
      ? row / content.height
      : itemAt(WEAVE, row % WEAVE.length) / WEAVE.length;
  const cover = { atRow: (y: number) => (turnOf(y - content.y) < entrance.share ? CLEAR : GREY) };
  return [decoration('entrance', content, (target) => target.fill(content, cover))];
}

function workbenchScreen(stage: Stage<Desk>): Scene {
  const { program, screen, desk, disk } = stage;
  // While a program runs, Tab is the program's, as on the other machines.
  const aside = (parts: Part[]): Part[] =>
    parts.map((part) => (program ? { ...part, focusable: false, keys: [] } : part));
  const diskIcon = icon(DISK, 'Cabinet', symbolPicture('floppy', 44, 20), desk, DISK_SLOT);
  const backdrop = decoration('backdrop', SCREEN, (target) => target.fill(SCREEN, GREY));
  const ground = plainLayer('workbench', 'Workbench', [backdrop, ...aside([diskIcon])]);
  const windows: Layer[] = [];
  if (program && !program.wantsWholeScreen) {
    const contents = (content: Rect): Part[] => [
      ...partsFor(screen.nodes, skin, content),
      ...windowEntrance(content, stage.effects),
    ];
    windows.push(windowLayer(stage, 'program', program.name, EXIT, contents));
  }
  if (desk.isOpen) {
    const contents = (content: Rect, active: boolean): Part[] =>
      aside(diskContents(desk, disk, content, active));
    windows.push(windowLayer(stage, 'disk', DISK_TITLE, browse({ isOpen: false }), contents));
  }
  const bar = program?.wantsWholeScreen
    ? {
        title: WORKBENCH_TITLE,
        hint: `Back to ${program.name} →`,
        depth: { name: `Back to ${program.name}`, intent: screenDepth(false) },
      }
    : { title: program?.name ?? WORKBENCH_TITLE };
  return {
    layers: [
      { ...ground, touch: activating(desk, null) },
      plainLayer('bar', '', screenBarParts(bar, WORKBENCH_BAR)),
      ...(desk.front === 'disk' ? windows : windows.toReversed()),
    ],
    palette: PALETTE,
    border: GREY,
  };
}

/** Whichever screen is in front, with Intuition's requesters and menus on it. */
export function arrange(stage: Stage<Desk>): Scene {
  const { program, screen, menu, desk, effects } = stage;
  const { barPens, ...front } =
    program?.wantsWholeScreen && !desk.isScreenBehind
      ? customScreen(program, screen.nodes, effects)
      : { ...workbenchScreen(stage), barPens: WORKBENCH_BAR };
  return {
    ...front,
    layers: [
      ...front.layers,
      ...dialogLayers(screen.dialog, (dialog) => dialogParts(dialog, desk)),
      ...outlineLayers(desk.outline, drawOutline),
      ...menuLayers(screen.menus, menu, barPens),
    ],
  };
}

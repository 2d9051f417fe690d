import { counted } from '../../common/text';
import { checker } from '../../display/framebuffer';
import { centred, inset, rect, type Rect } from '../../display/geometry';
import { drawSprite } from '../../display/sprite';
import type { Intent } from '../../ui/intents';
import { label } from '../../ui/layout';
import type { Layer, Part } from '../../ui/scene';
import type { Disk } from '../desktop';
import { dragBar, dragged, outlineLayer } from '../kit/dragging';
import { browse, iconPart, iconRows } from '../kit/icon-window';
import { partFor } from '../kit/node-parts';
import {
  fileNameOf,
  FLOPPY,
  GRID,
  sortedItems,
  TRASH,
  type Desk,
  type DeskIntent,
} from './desktop';
import { gemSkin, symbol } from './gem';
import { BLACK, print, SMALL_FONT, WHITE, WORK_AREA } from './video';
import { BAR, infoLineOf, SHADOW, windowParts, workAreaOf } from './window';

const ICON = 32;
/** Twelve small characters wide. */
const SLOT = { width: 72, height: ICON + 8 };
/** Leaves a space between two names of full length. */
const PITCH = SLOT.width + 5;
const WINDOW = {
  width: 2 * PITCH + SLOT.width + BAR + 5,
  height: 3 * (SLOT.height + 3) + 2 * BAR + 2,
};
/** Leaves room for the window's shadow. */
const BOUNDS = { ...WORK_AREA, width: WORK_AREA.width - SHADOW, height: WORK_AREA.height - SHADOW };

function icon(
  item: { id: string; name: string; open: Intent },
  picture: string,
  caption: string,
  desk: Desk,
  box: Rect,
): Part {
  return iconPart(item, desk, box, (target, look) => {
    const [ink, paper] =
      desk.selected === item.id || look.focused ? [WHITE, BLACK] : [BLACK, WHITE];
    const plate = rect(box.x, box.y + ICON, box.width, SLOT.height - ICON);
    drawSprite(
      target,
      symbol(picture),
      { x: box.x + (box.width - ICON) / 2, y: box.y },
      { '#': ink, o: paper },
    );
    target.fill(plate, paper);
    print(
      target,
      centred({ width: caption.length * SMALL_FONT.width, height: 6 }, plate),
      caption,
      ink,
      { tiny: true },
    );
  });
}

export function deskIcons(desk: Desk): Part[] {
  return [
    icon(FLOPPY, 'floppy', 'FLOPPY DISK', desk, { x: 1, y: 16, ...SLOT }),
    icon(TRASH, 'trash', 'TRASH', desk, { x: 1, y: 150, ...SLOT }),
  ];
}

export function floppyWindow(desk: Desk, disk: Disk): Part[] {
  const items = sortedItems(desk, disk);
  const { shown, ...scroll } = iconRows(items, desk, GRID);
  const place = { rect: { ...desk.corner, ...WINDOW }, infoHeight: BAR };
  const work = workAreaOf(place);
  const bar = dragBar('bar', { ...place.rect, height: BAR }, (by, dropped): DeskIntent => {
    const outline = dragged(place.rect, by, BOUNDS);
    return dropped
      ? { type: 'desktop/drag', corner: { x: outline.x, y: outline.y }, outline: null }
      : { type: 'desktop/drag', corner: desk.corner, outline };
  });
  const { frame, gadgets } = windowParts({
    ...place,
    title: 'A:\\',
    close: { id: 'close-window', name: 'Close window', intent: browse({ isOpen: false }) },
    scroll,
  });
  const icons = shown.map((item, index) => {
    const x = work.x + 2 + (index % GRID.across) * PITCH;
    const y = work.y + 2 + Math.floor(index / GRID.across) * (SLOT.height + 3);
    return icon(item, item.card ? 'program' : 'document', fileNameOf(item), desk, {
      x,
      y,
      ...SLOT,
    });
  });
  const info = label(
    'info',
    inset(infoLineOf(place), 4, 2),
    `${counted(items.length, 'item')}. Double-click one.`,
  );
  return [frame, bar, partFor(info, gemSkin), ...icons, ...gadgets];
}

/** GEM drags a dotted box. */
export function outlineLayers({ outline }: Desk): Layer[] {
  if (!outline) return [];
  return [outlineLayer(outline, (target) => target.outline(outline, checker(BLACK, WHITE)))];
}

import { rect, type Point, type Rect } from '../../display/geometry';
import { OPEN_HELP, SWITCH_OFF } from '../../ui/intents';
import type { Desktop } from '../desktop';
import { dragged } from '../kit/dragging';
import {
  browse,
  BROWSING,
  browsingScreen,
  DESKTOP_NOTICE,
  itemsOn,
  type Browsing,
  type BrowsingIntent,
} from '../kit/icon-window';
import { BELOW_BAR, BORDER, windowAround } from './window';

export const PROGRAM_SIZE = { width: 544, height: 208 };
export const GRID = { across: 4, down: 3 };
export const SLOT = { width: 104, height: 42 };

export type WindowId = 'program' | 'disk';

const SIZES = {
  program: PROGRAM_SIZE,
  disk: { width: GRID.across * SLOT.width + 34, height: GRID.down * SLOT.height + 6 },
};
const ZOOMED_WIDTH = 240;

export interface Desk extends Browsing {
  windows: Readonly<Record<WindowId, Point & { isZoomed: boolean }>>;
  front: WindowId;
  active: WindowId | null;
  /** The program has a screen of its own, and Workbench is in front of it. */
  isScreenBehind: boolean;
  /** The outline of a window that is being dragged. */
  outline: Rect | null;
  /** Where the last requester to be dragged was left. Any other opens in the middle. */
  requester: (Point & { title: string }) | null;
}

export type DeskIntent =
  | BrowsingIntent
  | { type: 'desktop/screenDepth'; isScreenBehind: boolean }
  | { type: 'desktop/activate'; window: WindowId | null }
  | { type: 'desktop/depth' | 'desktop/zoom'; window: WindowId }
  | { type: 'desktop/drag'; window: WindowId; by: Point; dropped: boolean }
  | { type: 'desktop/dragRequester'; title: string; outline: Rect; dropped: boolean };

export const DISK = {
  id: 'disk',
  name: 'Cabinet disk',
  open: browse({ isOpen: true, selected: null }),
};

/** A window stays wholly on the screen. Zoomed, it is only a title bar. */
export function frameOf({ windows }: Desk, id: WindowId, by: Point = { x: 0, y: 0 }): Rect {
  const { x, y, isZoomed } = windows[id];
  const { width, height } = isZoomed
    ? { width: ZOOMED_WIDTH, height: BORDER.top }
    : windowAround(SIZES[id], { x, y });
  return dragged(rect(x, y, width, height), by, BELOW_BAR);
}

function withWindow(desk: Desk, id: WindowId, changes: Partial<Desk['windows'][WindowId]>): Desk {
  return { ...desk, windows: { ...desk.windows, [id]: { ...desk.windows[id], ...changes } } };
}

function raised(desk: Desk, id: WindowId): Desk {
  const isRaised = desk.front === id && desk.active === id && !desk.windows[id].isZoomed;
  return isRaised ? desk : { ...withWindow(desk, id, { isZoomed: false }), front: id, active: id };
}

function withProgram(desk: Desk): Desk {
  return raised(desk.isScreenBehind ? { ...desk, isScreenBehind: false } : desk, 'program');
}

export function screenDepth(isScreenBehind: boolean): DeskIntent {
  return { type: 'desktop/screenDepth', isScreenBehind };
}

function reduce(desk: Desk, intent: DeskIntent): Desk {
  switch (intent.type) {
    case 'desktop/browse':
      return intent.isOpen ? raised({ ...desk, ...intent }, 'disk') : { ...desk, ...intent };
    case 'desktop/screenDepth':
      return { ...desk, isScreenBehind: intent.isScreenBehind };
    case 'desktop/activate':
      return { ...desk, active: intent.window };
    case 'desktop/zoom':
      return withWindow(desk, intent.window, { isZoomed: !desk.windows[intent.window].isZoomed });
    case 'desktop/depth': {
      const other = intent.window === 'disk' ? 'program' : 'disk';
      return { ...desk, front: desk.front === intent.window ? other : intent.window };
    }
    case 'desktop/drag': {
      const outline = frameOf(desk, intent.window, intent.by);
      if (!intent.dropped) return { ...desk, outline };
      return { ...withWindow(desk, intent.window, { x: outline.x, y: outline.y }), outline: null };
    }
    case 'desktop/dragRequester': {
      const { title, outline } = intent;
      if (!intent.dropped) return { ...desk, outline };
      return { ...desk, requester: { title, x: outline.x, y: outline.y }, outline: null };
    }
  }
}

export const workbench: Desktop<Desk, DeskIntent> = {
  initial: {
    ...BROWSING,
    isOpen: false,
    windows: {
      program: { x: 12, y: 22, isZoomed: false },
      disk: { x: 56, y: 44, isZoomed: false },
    },
    front: 'program',
    active: 'program',
    isScreenBehind: false,
    outline: null,
    requester: null,
  },

  screen(desk, disk) {
    const items = itemsOn(disk);
    const item = desk.isOpen ? items.find(({ id }) => id === desk.selected) : undefined;
    const opened = item ?? (desk.selected === DISK.id ? DISK : undefined);
    return {
      ...browsingScreen(items, desk, GRID),
      menus: [
        {
          title: 'Workbench',
          commands: [
            { id: 'help', label: 'Help', intent: OPEN_HELP },
            { id: 'about', label: 'About...', intent: browse({ notice: DESKTOP_NOTICE }) },
            { id: 'off', label: 'Switch off', shortcut: 'E', intent: SWITCH_OFF },
          ],
        },
        {
          title: 'Window',
          commands: [
            {
              id: 'close',
              label: 'Close',
              shortcut: 'K',
              intent: browse({ isOpen: false }),
              disabled: !desk.isOpen,
            },
          ],
        },
        {
          title: 'Icons',
          commands: [
            {
              id: 'open',
              label: 'Open',
              shortcut: 'O',
              intent: (opened ?? DISK).open,
              disabled: !opened,
            },
            {
              id: 'information',
              label: 'Information...',
              shortcut: 'I',
              intent: browse({ notice: item?.describe() ?? null }),
              disabled: !item,
            },
          ],
        },
      ],
    };
  },

  update: (desk, intent) => ({ state: reduce(desk, intent) }),

  after: (desk, event, program) =>
    event === 'launch'
      ? withProgram({ ...desk, isOpen: false, selected: null, notice: null })
      : raised({ ...desk, isOpen: true, selected: program || desk.selected }, 'disk'),

  withProgram,

  hidesProgram: ({ windows, isScreenBehind }) => isScreenBehind || windows.program.isZoomed,
};

import type { Point, Rect } from '../../display/geometry';
import { OPEN_HELP, SWITCH_OFF } from '../../ui/intents';
import type { Desktop, Disk } from '../desktop';
import {
  browse,
  BROWSING,
  browsingScreen,
  DESKTOP_NOTICE,
  itemsOn,
  type Browsing,
  type BrowsingIntent,
  type Item,
} from '../kit/icon-window';

export const GRID = { across: 3, down: 3 };

export interface Desk extends Browsing {
  order: 'name' | 'type';
  /** Of the floppy's window. */
  corner: Point;
  /** Where that window is being dragged to. */
  outline: Rect | null;
}

export type DeskIntent =
  | BrowsingIntent
  | { type: 'desktop/sort'; order: Desk['order'] }
  | ({ type: 'desktop/drag' } & Pick<Desk, 'corner' | 'outline'>);

export const FLOPPY = {
  id: 'floppy',
  name: 'Floppy disk',
  open: browse({ isOpen: true, selected: null }),
};
export const TRASH = {
  id: 'trash',
  name: 'Trash',
  open: browse({ notice: 'The trash cannot be opened into a window. It keeps nothing.' }),
};

export function fileNameOf({ card, name }: Item): string {
  return card ? `${card.fileName}.PRG` : name;
}

export function sortedItems({ order }: Desk, disk: Disk): Item[] {
  const items = itemsOn(disk);
  return order === 'type'
    ? items
    : items.toSorted((one, other) => (fileNameOf(one) < fileNameOf(other) ? -1 : 1));
}

export const desktop: Desktop<Desk, DeskIntent> = {
  initial: { ...BROWSING, order: 'type', corner: { x: 74, y: 24 }, outline: null },

  screen(desk, disk) {
    const items = sortedItems(desk, disk);
    const item = desk.isOpen ? items.find(({ id }) => id === desk.selected) : undefined;
    const opened = item ?? [FLOPPY, TRASH].find(({ id }) => id === desk.selected);
    const sort = (order: Desk['order']): DeskIntent => ({ type: 'desktop/sort', order });
    return {
      ...browsingScreen(items, desk, GRID),
      menus: [
        {
          title: 'Desk',
          commands: [
            { id: 'info', label: 'Desktop Info...', intent: browse({ notice: DESKTOP_NOTICE }) },
            { id: 'help', label: 'Help', intent: OPEN_HELP, startsGroup: true },
          ],
        },
        {
          title: 'File',
          commands: [
            { id: 'open', label: 'Open', intent: (opened ?? FLOPPY).open, disabled: !opened },
            {
              id: 'show-info',
              label: 'Show Info...',
              intent: browse({ notice: item?.describe() ?? null }),
              disabled: !item,
            },
            {
              id: 'close',
              label: 'Close Window',
              intent: browse({ isOpen: false }),
              disabled: !desk.isOpen,
              startsGroup: true,
            },
          ],
        },
        {
          title: 'View',
          commands: [
            {
              id: 'by-name',
              label: 'Sort by Name',
              intent: sort('name'),
              disabled: desk.order === 'name',
            },
            {
              id: 'by-type',
              label: 'Sort by Type',
              intent: sort('type'),
              disabled: desk.order === 'type',
            },
          ],
        },
        {
          title: 'Options',
          commands: [{ id: 'off', label: 'Switch Off', shortcut: 'E', intent: SWITCH_OFF }],
        },
      ],
    };
  },

  update: (desk, intent) => ({ state: { ...desk, ...intent } }),

  after: (desk, _event, program) => ({
    ...desk,
    isOpen: true,
    notice: null,
    selected: program || desk.selected,
  }),
};

import { clamp } from '../../common/lists';
import { counted } from '../../common/text';
import type { Rect } from '../../display/geometry';
import { closeButton, type Dialog } from '../../ui/dialogs';
import type { Intent, SystemIntent } from '../../ui/intents';
import type { Part } from '../../ui/scene';
import type { ProgramCard, Screen } from '../../ui/screen';
import { launching, type Disk } from '../desktop';
import { gadget } from './node-parts';
import type { Gadget, Scroller } from './scroller';

export interface Icon {
  id: string;
  name: string;
  open: Intent;
}

/** A program or a question file, as a desktop with icons shows it. */
export interface Item extends Icon {
  /** Null for a question file. */
  card: ProgramCard | null;
  open: SystemIntent;
  describe(): string;
}

export function itemsOn({ programs, files }: Disk): Item[] {
  return [
    ...programs.map((program) => ({
      id: program.card.id,
      name: program.card.name,
      card: program.card,
      open: launching(program),
      describe: () =>
        `${program.card.name}\nA program.${program.suspendedAt ? `\nLeft at ${program.suspendedAt}.` : ''}`,
    })),
    ...files.map((file): Item => ({
      id: file.name,
      name: file.name,
      card: null,
      open: { type: 'system/openFile', name: file.name },
      describe() {
        const size = file.size();
        return size
          ? `${file.name}\n${counted(size.questions, 'question')}\n${counted(size.bytes, 'byte')}`
          : `${file.name}\nA question file.`;
      },
    })),
  ];
}

/** What both desktops keep of their disk's window. */
export interface Browsing {
  isOpen: boolean;
  selected: string | null;
  firstRow: number;
  /** An open alert's text. */
  notice: string | null;
}

export type BrowsingIntent = { type: 'desktop/browse' } & Partial<Browsing>;

export const BROWSING: Browsing = { isOpen: true, selected: null, firstRow: 0, notice: null };

export const DESKTOP_NOTICE =
  'Retro Cabinet\nAn unofficial tribute to three lost games and their machines.';

export function browse(changes: Partial<Browsing>): BrowsingIntent {
  return { type: 'desktop/browse', ...changes };
}

function noticeDialog({ notice }: Browsing): Dialog | undefined {
  if (notice === null) return undefined;
  return {
    kind: 'alert',
    icon: 'note',
    title: 'Information',
    text: notice,
    buttons: [closeButton(browse({ notice: null }))],
  };
}

interface IconGrid {
  across: number;
  down: number;
}

export function iconRows(
  items: readonly Item[],
  { firstRow }: Browsing,
  { across, down }: IconGrid,
): Scroller & { shown: Item[] } {
  const total = Math.ceil(items.length / across);
  const within = (row: number): number => clamp(row, 0, Math.max(0, total - down));
  const first = within(firstRow);
  const arrow = (name: string, key: string, row: number): Gadget => ({
    name,
    keys: [key],
    repeats: true,
    intent: browse({ firstRow: within(row) }),
  });
  return {
    shown: items.slice(first * across, (first + down) * across),
    first,
    total,
    visible: Math.min(total, down),
    up: arrow('Scroll up', 'PageUp', first - 1),
    down: arrow('Scroll down', 'PageDown', first + 1),
  };
}

/** Arrows move the selection among the icons, scrolling to keep it in view; Enter opens it. */
function iconKeys(
  items: readonly Item[],
  browsing: Browsing,
  grid: IconGrid,
): Record<string, Intent> {
  if (!browsing.isOpen) return { Enter: browse({ isOpen: true }) };
  const index = items.findIndex(({ id }) => id === browsing.selected);
  const move = (steps: number): Intent => {
    const next = index < 0 ? 0 : clamp(index + steps, 0, items.length - 1);
    const row = Math.floor(next / grid.across);
    return browse({
      selected: items[next]?.id ?? null,
      firstRow: clamp(browsing.firstRow, row - grid.down + 1, row),
    });
  };
  return {
    ArrowLeft: move(-1),
    ArrowRight: move(1),
    ArrowUp: move(-grid.across),
    ArrowDown: move(grid.across),
    Enter: items[index]?.open ?? move(0),
  };
}

/** The first click of a double click selects, and the second opens. */
export function iconPart(
  { id, name, open }: Icon,
  { selected }: Browsing,
  box: Rect,
  paint: Part['paint'],
): Part {
  const isSelected = selected === id;
  const intent = isSelected ? open : browse({ selected: id });
  return {
    ...gadget(`icon-${id}`, name, box, intent, paint),
    selected: isSelected,
    repeats: true,
    focusable: true,
    focusKeys: { Enter: open },
  };
}

function browsingStatus(items: readonly Item[], { selected, isOpen }: Browsing): string {
  if (!isOpen) return 'Desktop. Enter opens the disk.';
  const name = items.find(({ id }) => id === selected)?.name;
  return `${name ?? 'Desktop'}. Arrows choose an icon, and Enter opens it.`;
}

/** A desktop's screen, but for its menus. */
export function browsingScreen(
  items: readonly Item[],
  browsing: Browsing,
  grid: IconGrid,
): Omit<Screen, 'menus'> {
  return {
    nodes: [],
    status: browsingStatus(items, browsing),
    keys: iconKeys(items, browsing, grid),
    dialog: noticeDialog(browsing),
  };
}

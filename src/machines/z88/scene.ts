import type { Point } from '../../display/geometry';
import { fieldText } from '../../ui/field-text';
import { EXIT } from '../../ui/intents';
import type { Effects } from '../../ui/motion';
import type { Layer, Part, Scene } from '../../ui/scene';
import { launching, type Disk } from '../desktop';
import { dialogLayers } from '../kit/dialog-parts';
import { decoration, gadget, partsFor, plainLayer, textPart } from '../kit/node-parts';
import type { Latch, Stage } from '../machine';
import { LONGEST_LINE, promptOf, type Basic } from './basic';
import { applicationsOn, selectedIndex, type Desk, type DeskIntent } from './desktop';
import { dialogParts } from './dialogs';
import {
  APPLICATION_COLUMNS,
  APPLICATION_WINDOW,
  CELL,
  drawWindow,
  GREY,
  invert,
  OZ_WINDOW,
  PALETTE,
  print,
  printSymbol,
  ROWS,
  UNLIT,
  windowCells,
} from './lcd';
import { menuLayers, topicParts, topicRow } from './menus';
import { drawCursor, skin } from './skin';

const LIST_ROWS = ROWS - 2;
const APPLICATIONS = { column: 1, width: 18 };
const SUSPENDED = { column: 21, width: 56 };
const HINTS = ['↑ ↓ choose', 'Enter starts', '', 'F1 help', 'F4 this index'];

function framed({ column, width }: typeof APPLICATIONS, banner: string, headings: string): Part {
  const box = windowCells(column - 1, 0, width + 2, ROWS);
  return decoration(banner, box, (target) => {
    drawWindow(target, box, banner);
    print(target, windowCells(column, 1, width), headings.padEnd(width), {
      tiny: true,
      underline: true,
    });
  });
}

function indexParts(desk: Desk, disk: Disk): Part[] {
  const applications = applicationsOn(disk);
  const selected = selectedIndex(desk, applications);
  const first = Math.max(0, selected - LIST_ROWS + 1);
  const list = applications
    .slice(first, first + LIST_ROWS)
    .map(({ id, name, letter, intent }, row): Part => {
      const box = windowCells(APPLICATIONS.column, 2 + row, APPLICATIONS.width);
      const isSelected = first + row === selected;
      const text = ` ${name.padEnd(14)}□${letter} `;
      const entry = gadget(`application-${id}`, name, box, intent, (target, look) =>
        print(target, box, text, { reverse: isSelected || look.pressed, underline: look.focused }),
      );
      return { ...entry, selected: isSelected, focusable: true };
    });
  const suspended = disk.programs
    .filter(({ suspendedAt }) => suspendedAt !== null)
    .slice(0, LIST_ROWS)
    .map((program, row): Part => {
      const { card, suspendedAt } = program;
      const box = windowCells(SUSPENDED.column, 2 + row, SUSPENDED.width);
      const text =
        `${card.fileName.padEnd(17)}${card.name.padEnd(15)}Today   ${suspendedAt ?? ''}`.padEnd(
          SUSPENDED.width,
        );
      const entry = gadget(
        `suspended-${card.id}`,
        `Resume ${card.name}`,
        box,
        launching(program),
        (target, look) => print(target, box, text, { reverse: look.focused || look.pressed }),
      );
      return { ...entry, focusable: true };
    });
  const none = textPart('none', windowCells(SUSPENDED.column, 3, SUSPENDED.width), 'NONE', skin, {
    tiny: true,
    align: 'centre',
    name: 'No suspended activities',
  });
  return [
    framed(APPLICATIONS, 'Applications', ' NAME          KEY'),
    framed(
      SUSPENDED,
      'Suspended activities',
      'YOUR REF.        APPLICATION  ---WHEN SUSPENDED--- CARDS',
    ),
    ...list,
    ...(suspended.length > 0 ? suspended : [none]),
    textPart('hints', windowCells(80, 2, 14, HINTS.length), HINTS, skin, {
      tiny: true,
      grey: true,
    }),
  ];
}

function basicParts(basic: Basic, disk: Disk): Part[] {
  const { lines, typed } = basic;
  const prompt = promptOf(basic, disk);
  const box = windowCells(prompt.length, lines.length, LONGEST_LINE + 1);
  const grid = { box, cell: CELL };
  const edit = (text: string): DeskIntent => ({ type: 'desktop/type', text });
  const output = windowCells(0, 0, APPLICATION_COLUMNS, lines.length);
  return [
    textPart('output', output, lines, skin, { name: lines.filter(Boolean).join('\n') }),
    textPart('prompt', windowCells(0, lines.length, prompt.length), prompt, skin),
    {
      id: 'line',
      rect: box,
      role: 'textbox',
      name: 'BASIC command',
      focusable: true,
      input: { value: typed, maxLength: LONGEST_LINE, edit },
      grid,
      repeats: true,
      paint(target, look) {
        const { caret, selection } = fieldText(typed, grid, look);
        print(target, box, typed);
        for (const cells of selection) invert(target, cells);
        drawCursor(
          target,
          caret ?? windowCells(prompt.length + typed.length, lines.length, 1),
          look,
        );
      },
    },
  ];
}

function ozWindow(latched: readonly Latch[]): Part {
  const row = (index: number): Point => ({ x: OZ_WINDOW.x, y: index * CELL.height });
  return decoration('oz', OZ_WINDOW, (target) => {
    printSymbol(target, row(0), 'OZ', GREY);
    if (latched.includes('Diamond')) print(target, row(4), '◇');
    if (latched.includes('Square')) print(target, row(4), '□');
    if (latched.includes('CapsLock')) printSymbol(target, row(7), 'CAPS');
  });
}

/** BASIC has no topics, so the way back stands where the menu key's hint would. */
function indexKey(): Part {
  const box = topicRow(ROWS - 1);
  const key = gadget('index-key', 'Index', box, EXIT, (target, look) =>
    print(target, box, 'F4 INDEX', { tiny: true, grey: !look.focused, reverse: look.focused }),
  );
  return { ...key, focusable: true };
}

/** The panel fades from blank by way of grey, and wipes in whole columns of cells. */
function entranceLayer({ kind, share }: NonNullable<Effects['entrance']>): Layer {
  const shown = kind === 'wipe' ? Math.round(APPLICATION_COLUMNS * share) : 0;
  const box = windowCells(shown, 0, APPLICATION_COLUMNS - shown, ROWS);
  const isGrey = kind === 'fade' && share > 0;
  const cover = decoration('entrance', box, (target) =>
    target.fill(box, isGrey ? target.recolour((dot) => (dot === UNLIT ? UNLIT : GREY)) : UNLIT),
  );
  return plainLayer('entrance', '', [cover]);
}

export function arrange({
  program,
  screen,
  menu,
  desk,
  disk,
  latched,
  effects,
}: Stage<Desk>): Scene {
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
      plainLayer('program', name, parts),
      ...(effects?.entrance ? [entranceLayer(effects.entrance)] : []),
      ...dialogLayers(screen.dialog, dialogParts),
      ...menuLayers(name, screen.menus, menu),
    ],
    palette: PALETTE,
    border: UNLIT,
  };
}

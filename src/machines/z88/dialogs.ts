import { chunks, sum } from '../../common/lists';
import { wrap } from '../../common/wrap';
import type { Dialog, FileDialog, FormDialog, ListDialog } from '../../ui/dialogs';
import type { Intent } from '../../ui/intents';
import { label } from '../../ui/layout';
import type { Control } from '../../ui/nodes';
import type { Part } from '../../ui/scene';
import {
  alertButtons,
  buttonPart,
  choicePart,
  chosenOption,
  fieldPart,
  fileEntryPart,
  fileNamePart,
  fileView,
  listHeading,
  listLine,
  listRowPart,
  listWidth,
} from '../kit/dialog-parts';
import { decoration, gadget, partFor } from '../kit/node-parts';
import { helpParts } from './help';
import {
  APPLICATION_COLUMNS,
  APPLICATION_WINDOW,
  CELL,
  drawWindow,
  GREY,
  print,
  ROWS,
  UNLIT,
  windowCells,
} from './lcd';
import { buttonWidth, skin } from './skin';

const LAST_ROW = ROWS - 1;
const BUTTON_GAP = 3;

/** OZ greys the application before a pop-up covers it. */
const GREYED = decoration('greyed', APPLICATION_WINDOW, (target) =>
  target.fill(
    APPLICATION_WINDOW,
    target.recolour((colour) => (colour === UNLIT ? UNLIT : GREY)),
  ),
);

function windowPart(id: string, left: number, columns: number, banner: string): Part {
  const box = windowCells(left, 0, columns, ROWS);
  return decoration(id, box, (target) => drawWindow(target, box, banner));
}

/** A pop-up in the middle of the application window, and the first column inside its margin. */
function popUp(title: string, columns: number): { frame: Part; left: number } {
  const outer = Math.max(columns, title.length) + 4;
  const left = Math.floor((APPLICATION_COLUMNS - outer) / 2);
  return { frame: windowPart('frame', left, outer, title), left: left + 2 };
}

function buttonColumns(controls: readonly Control<Intent>[]): number {
  return (
    sum(controls.map((control) => buttonWidth(control) / CELL.width + BUTTON_GAP)) - BUTTON_GAP
  );
}

function buttonParts(controls: readonly Control<Intent>[], left: number, columns: number): Part[] {
  let column = left + Math.floor((columns - buttonColumns(controls)) / 2);
  return controls.map((control) => {
    const width = buttonWidth(control) / CELL.width;
    const box = windowCells(column, LAST_ROW, width);
    column += width + BUTTON_GAP;
    return buttonPart(control, box, skin);
  });
}

function textPart(lines: readonly string[], left: number, row: number, columns: number): Part {
  const box = windowCells(left, row, columns, lines.length);
  return partFor({ kind: 'text', id: 'text', rect: box, lines }, skin);
}

/** The narrowest comfortable wrapping that fits in `rows`. */
function fitText(text: string, rows: number, narrowest: number): string[] {
  if (text === '') return [];
  const widest = APPLICATION_COLUMNS - 4;
  const columns = [narrowest, 72].find((each) => wrap(text, each).length <= rows) ?? widest;
  return wrap(text, columns, rows);
}

function alertParts(title: string, text: string, buttons: readonly Control<Intent>[]): Part[] {
  const lines = fitText(text, ROWS - 2, 52);
  const columns = Math.max(buttonColumns(buttons), 30, ...lines.map((line) => line.length));
  const { frame, left } = popUp(title, columns);
  const top = 1 + Math.floor((ROWS - 2 - lines.length) / 2);
  return [frame, textPart(lines, left, top, columns), ...buttonParts(buttons, left, columns)];
}

function formParts({ title, text, rows, buttons }: FormDialog): Part[] {
  const labelColumns = Math.max(...rows.map((row) => row.label.length)) + 2;
  const lines = fitText(text, ROWS - 2 - rows.length, 52);
  const columns = Math.max(labelColumns + 28, ...lines.map((line) => line.length));
  const { frame, left } = popUp(title, columns);
  const hasSpareRow = lines.length + rows.length < ROWS - 2;
  const fields = rows.flatMap((row, index) => {
    const top = 1 + lines.length + (hasSpareRow ? 1 : 0) + index;
    const caption = label(`${row.id}-label`, windowCells(left, top, labelColumns), row.label, {
      name: '',
    });
    const valueCells = (width: number): Part['rect'] =>
      windowCells(left + labelColumns, top, width);
    if ('input' in row) {
      const box = valueCells(Math.min(row.input.maxLength + 1, columns - labelColumns));
      return [partFor(caption, skin), fieldPart(row, box, skin)];
    }
    const width = Math.max(...row.choice.options.map((option) => option.length));
    const box = valueCells(width + 4);
    const value = `◀ ${chosenOption(row.choice).padEnd(width)} ▶`;
    const choice = choicePart(row, box, (target, look) =>
      print(target, box, value, { reverse: look.focused || look.pressed }),
    );
    return [partFor(caption, skin), choice];
  });
  const intro = lines.length > 0 ? [textPart(lines, left, 1, columns)] : [];
  const hasHint = rows.length > 1 && lines.length + rows.length < ROWS - 3;
  const hint = rows.some((row) => 'choice' in row) ? '↑ ↓ select   ← → change' : '↑ ↓ select';
  const hintPlace = windowCells(left, LAST_ROW - 1, columns);
  const hints = hasHint ? [label('hint', hintPlace, hint, { align: 'centre', name: '' })] : [];
  return [
    frame,
    ...intro,
    ...fields,
    ...hints.map((each) => partFor(each, skin)),
    ...buttonParts(buttons, left, columns),
  ];
}

/** A long list runs on into further windows, each with the headings as its banner. */
function listParts(dialog: ListDialog): Part[] {
  const width = listWidth(dialog.columns);
  const pitch = width + 2;
  const mostWindows = Math.floor(APPLICATION_COLUMNS / pitch);
  const isCrowded = dialog.rows.length > mostWindows * (ROWS - 2);
  const depth = isCrowded ? ROWS - 1 : Math.max(4, Math.ceil(dialog.rows.length / mostWindows));
  const groups = dialog.rows.length > 0 ? chunks(dialog.rows, depth) : [[]];
  const footer = [dialog.title, dialog.note].filter(Boolean).join(': ');
  const footerColumns = footer.length + BUTTON_GAP + buttonColumns(dialog.buttons);
  const columns = isCrowded
    ? groups.length * pitch
    : Math.max(groups.length * pitch, footerColumns + 4);
  const left = Math.floor((APPLICATION_COLUMNS - columns) / 2);
  const start = left + Math.floor((columns - groups.length * pitch) / 2);
  const rows = groups.flatMap((group, groupIndex) =>
    group.map((row, index) => {
      const box = windowCells(start + groupIndex * pitch + 1, index + 1, width);
      return listRowPart(dialog, row, groupIndex * depth + index, box, (target, look) =>
        print(target, box, listLine(dialog.columns, row.cells), {
          reverse: look.focused || look.pressed || row.highlighted === true,
        }),
      );
    }),
  );
  if (isCrowded) {
    const frames = groups.map((_, n) =>
      windowPart(`frame-${n}`, left + n * pitch, pitch, listHeading(dialog)),
    );
    return [...frames, ...rows, ...buttonParts(dialog.buttons, left + columns - pitch, pitch)];
  }
  const headings = groups.map(() => listHeading(dialog)).join('  ');
  const buttonsWidth = buttonColumns(dialog.buttons);
  return [
    windowPart('frame', left, columns, headings),
    ...rows,
    partFor(
      label('note', windowCells(left + 2, LAST_ROW, footer.length), footer, { tiny: true }),
      skin,
    ),
    ...buttonParts(dialog.buttons, left + columns - 2 - buttonsWidth, buttonsWidth),
  ];
}

/** As the Filer shows a directory: names in columns, with a reverse bar on one. */
function fileParts(dialog: FileDialog): Part[] {
  const [across, down, pitch] = [4, 5, 15];
  const columns = across * pitch;
  const { frame, left } = popUp(`${dialog.title}  :RAM.0/*.${dialog.extension}`, columns);
  const view = fileView(dialog, across * down);
  const entries = view.shown.map((entry, index) => {
    const box = windowCells(left + Math.floor(index / down) * pitch, 1 + (index % down), pitch - 1);
    return fileEntryPart(dialog, entry, box, (target) =>
      print(target, box, ` ${entry.name}`.padEnd(pitch - 1), { reverse: entry.selected }),
    );
  });
  const arrows = (['↑', '↓'] as const).map((arrow, index) => {
    const box = windowCells(left + columns - 14 + 3 * index, LAST_ROW - 1, 3);
    const name = index === 0 ? 'Previous file' : 'Next file';
    const paint: Part['paint'] = (target) => print(target, box, ` ${arrow}`);
    return { ...gadget(name, name, box, view.moveBy(index * 2 - 1), paint), repeats: true };
  });
  const tiny = { tiny: true, name: '' };
  return [
    frame,
    ...entries,
    partFor(
      label('name-label', windowCells(left + 1, LAST_ROW - 1, 5), 'Name:', { name: '' }),
      skin,
    ),
    fileNamePart(dialog, view, windowCells(left + 7, LAST_ROW - 1, 13), skin),
    ...arrows,
    partFor(
      label('select', windowCells(left + columns - 7, LAST_ROW - 1, 6), 'SELECT', tiny),
      skin,
    ),
    ...buttonParts(dialog.buttons, left, columns),
  ];
}

export function dialogParts(dialog: Dialog): Part[] {
  switch (dialog.kind) {
    case 'alert':
      return [GREYED, ...alertParts(dialog.title, dialog.text, alertButtons(dialog))];
    case 'form':
      return [GREYED, ...formParts(dialog)];
    case 'list':
      return [GREYED, ...listParts(dialog)];
    case 'guide':
      return [GREYED, ...helpParts(dialog)];
    case 'file':
      return [GREYED, ...fileParts(dialog)];
  }
}

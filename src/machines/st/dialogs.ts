import { wrap } from '../../common/wrap';
import { bottom, centred, inset, rect, right, type Rect } from '../../display/geometry';
import type { Dialog, FormDialog, FormRow, ListDialog } from '../../ui/dialogs';
import { label } from '../../ui/layout';
import type { Part } from '../../ui/scene';
import {
  alertButtons,
  choicePart,
  chosenOption,
  fieldPart,
  listHeading,
  listLine,
  listRowPart,
  listWidth,
} from '../kit/dialog-parts';
import { partFor } from '../kit/node-parts';
import { alertParts } from './alert';
import { buttonRowColumns, buttonRowParts, gemButton } from './buttons';
import { fileSelectorParts } from './file-selector';
import { centredDialog, dialogFrame, drawBox, gemSkin } from './gem';
import { helpParts } from './help';
import { BLACK, CELL, fontFor, invert, print } from './video';

const WIDEST = 35;
const FORM_ROW = 15;
const TITLE_HEIGHT = 20;
const BUTTONS_HEIGHT = 24;

function titlePart(title: string, box: Rect): Part {
  const place = rect(box.x + CELL, box.y + 7, box.width - 2 * CELL, CELL);
  return partFor(label('title', place, title.toUpperCase(), { align: 'centre' }), gemSkin);
}

function valueColumns(row: FormRow): number {
  return 'input' in row
    ? Math.min(row.input.maxLength + 1, 22)
    : Math.max(...row.choice.options.map((option) => option.length)) + 4;
}

function valuePart(row: FormRow, box: Rect): Part {
  if ('input' in row) return fieldPart(row, inset(box, 0, -1), gemSkin);
  const shadowed = rect(box.x, box.y - 2, box.width, box.height + 6);
  const face = rect(box.x, box.y - 2, box.width - 2, box.height + 4);
  const option = chosenOption(row.choice);
  return choicePart(row, shadowed, (target, look) => {
    target.fill({ ...face, x: face.x + 2, y: face.y + 2 }, BLACK);
    drawBox(target, face);
    print(target, { x: face.x + 2, y: box.y }, '◀', BLACK);
    print(target, centred({ width: option.length * CELL, height: CELL }, face), option, BLACK);
    print(target, { x: right(face) - CELL - 2, y: box.y }, '▶', BLACK);
    if (look.focused || look.pressed) invert(target, inset(face, 1));
  });
}

function formParts({ title, text, rows, buttons }: Omit<FormDialog, 'kind'>): Part[] {
  const lines = text === '' ? [] : wrap(text, WIDEST);
  const labelColumns = Math.max(0, ...rows.map((row) => row.label.length + 2));
  const columns = Math.max(
    title.length,
    buttonRowColumns(buttons),
    ...lines.map((line) => line.length),
    ...rows.map((row) => labelColumns + valueColumns(row)),
  );
  const textHeight = lines.length > 0 ? lines.length * (CELL + 1) + 6 : 0;
  const height = TITLE_HEIGHT + textHeight + rows.length * FORM_ROW + BUTTONS_HEIGHT;
  const box = centredDialog({ width: (columns + 3) * CELL, height });
  const left = box.x + 12;
  const intro = rect(left, box.y + TITLE_HEIGHT, columns * CELL, textHeight - 6);
  const choiceColumns = Math.max(0, ...rows.filter((row) => 'choice' in row).map(valueColumns));
  const fields = rows.flatMap((row, index) => {
    const width = ('choice' in row ? choiceColumns : valueColumns(row)) * CELL;
    const y = box.y + TITLE_HEIGHT + textHeight + index * FORM_ROW + 3;
    const caption = label(
      `${row.id}-label`,
      rect(left, y, labelColumns * CELL, CELL),
      `${row.label}:`,
      { name: '' },
    );
    return [
      partFor(caption, gemSkin),
      valuePart(row, rect(left + labelColumns * CELL, y, width, CELL)),
    ];
  });
  return [
    dialogFrame(box, 2),
    titlePart(title, box),
    ...(lines.length > 0
      ? [partFor({ kind: 'text', id: 'text', rect: intro, lines }, gemSkin)]
      : []),
    ...fields,
    ...buttonRowParts(buttons, box, bottom(box) - 17),
  ];
}

/** A list that is too wide takes the small face; one that is too long has its buttons beside it. */
function listParts(dialog: ListDialog): Part[] {
  const isLong = dialog.rows.length > 10;
  const columns = listWidth(dialog.columns);
  const style = { tiny: columns > WIDEST };
  const width = columns * fontFor(style).width;
  const pitch = isLong ? CELL : CELL + 2;
  const notes = dialog.note === undefined ? [] : wrap(dialog.note, WIDEST);
  const top = isLong ? 12 : TITLE_HEIGHT;
  const listHeight = (dialog.rows.length + 1) * pitch;
  const box = isLong
    ? centredDialog({ width: 39 * CELL, height: top + listHeight + 3 })
    : centredDialog({
        width: 38 * CELL,
        height: top + listHeight + 4 + notes.length * CELL + BUTTONS_HEIGHT,
      });
  const left = isLong ? box.x + CELL : box.x + Math.floor((box.width - width) / 2);
  const line = (row: number): Rect => rect(left, box.y + top + row * pitch, width, pitch);
  const rows = dialog.rows.map((row, index) => {
    const place = line(index + 1);
    const at = centred({ width, height: fontFor(style).height }, place);
    return listRowPart(dialog, row, index, place, (target, look) => {
      print(target, at, listLine(dialog.columns, row.cells), BLACK, style);
      if (look.focused || look.pressed || row.highlighted) invert(target, place);
    });
  });
  const heading = label('heading', line(0), listHeading(dialog), {
    ...style,
    underline: !style.tiny,
    name: '',
  });
  const note = rect(
    box.x + 12,
    bottom(line(dialog.rows.length)) + 4,
    WIDEST * CELL,
    notes.length * CELL,
  );
  const buttons = isLong
    ? dialog.buttons.map((control, index) =>
        gemButton(control, rect(right(box) - 50, bottom(box) - 18 - 16 * index, 5 * CELL, CELL)),
      )
    : buttonRowParts(dialog.buttons, box, bottom(box) - 17);
  return [
    dialogFrame(box, isLong ? 1 : 2),
    titlePart(dialog.title, isLong ? { ...box, y: box.y - 4 } : box),
    partFor(heading, gemSkin),
    ...rows,
    ...(notes.length > 0
      ? [partFor({ kind: 'text', id: 'note', rect: note, lines: notes, align: 'centre' }, gemSkin)]
      : []),
    ...buttons,
  ];
}

export function dialogParts(dialog: Dialog): Part[] {
  switch (dialog.kind) {
    case 'alert':
      return (
        alertParts(dialog) ?? formParts({ ...dialog, rows: [], buttons: alertButtons(dialog) })
      );
    case 'form':
      return formParts(dialog);
    case 'list':
      return listParts(dialog);
    case 'guide':
      return helpParts(dialog);
    case 'file':
      return fileSelectorParts(dialog);
  }
}

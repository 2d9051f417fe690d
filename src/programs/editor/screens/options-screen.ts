import { remembering } from '../../../common/equal';
import { counted } from '../../../common/text';
import { bottom, inset, rect, right } from '../../../display/geometry';
import { checkQuestions } from '../../../questions/check';
import { PAGE_SIZE, PAGES_IN_A_FILE } from '../../../questions/question';
import { button, buttonRow, cells, label, paragraph, unitOf } from '../../../ui/layout';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import { drawLettering } from '../../title/lettering';
import { isHalfWritten, standingOf } from '../moves/files';
import type { Context, Intent, State } from '../state';
import { EXTRAS, optionsOf } from './controls';

/** A large file is slow to check, and changes far less often than it is drawn. */
const check = remembering(checkQuestions);

const STANDINGS = { saved: '', unsaved: ', not saved', replaced: ', not saved: replaced' };

/** Runs are joined, so that every page of a 20-page file can be named: 1-4, 7. */
function pageList(pages: readonly number[]): string {
  const runs = pages
    .filter((page, index) => pages[index - 1] !== page - 1)
    .map((first) => {
      let last = first;
      while (pages.includes(last + 1)) last++;
      return last === first ? String(first) : `${first}-${last}`;
    });
  return runs.length > 10 ? `${runs.slice(0, 6).join(', ')} and more` : runs.join(', ');
}

export function reportOn(state: State, context: Context): string {
  const { name, questions } = context.records;
  const checked = check(questions);
  const missing = (checked.playable ? PAGE_SIZE * PAGES_IN_A_FILE : PAGE_SIZE) - questions.length;
  const standing = checked.playable
    ? `Playable.${missing > 0 ? ` ${missing} more make it complete.` : ''}`
    : `${missing} more make it playable.`;
  return [
    `${name || 'New file'}${STANDINGS[standingOf(context)]}`,
    `${counted(questions.length, 'question')}${isHalfWritten(state) ? ', 1 unfinished' : ''}`,
    checked.complete ? 'Complete.' : standing,
    ...(checked.pagesWithoutB.length > 0
      ? [`No B on page ${pageList(checked.pagesWithoutB)}.`]
      : []),
  ].join('\n');
}

export function promptOf({ news }: State, { input }: Context): string {
  return news || `${input === 'keys' ? 'Press 1 to 5. ' : ''}WRITE adds questions.`;
}

export function stripOptions(state: State, area: Area, context: Context): Node<Intent>[] {
  return [
    { kind: 'panel', id: 'options', rect: cells(area, 0, 0, 42, 7), banner: 'Blockbusters editor' },
    { kind: 'panel', id: 'file', rect: cells(area, 42, 0, 52, 7), banner: 'File in hand' },
    ...optionsOf(context).map((control, row) => button(control, cells(area, 3, 1 + row, 15))),
    ...EXTRAS.map((control, row) => button(control, cells(area, 22, 1 + row, 17))),
    paragraph(area, 'report', cells(area, 44, 1, 48, 5), 5, reportOn(state, context)),
    label('prompt', cells(area, 1, 7, 92), promptOf(state, context), { bold: true }),
  ];
}

export function pageOptions(state: State, area: Area, context: Context): Node<Intent>[] {
  const { width, height, stretch, buttonHeight, cell } = area;
  const { across, down } = unitOf(area);
  const margin = 3 * across;
  const inner = width - 2 * margin;
  const pitch = buttonHeight + (2 + 2 * stretch) * down;
  const prompt = rect(margin, height - 13 * down, inner, 10 * down);
  const report = rect(margin, prompt.y - 58 * down, inner, 55 * down);
  const column = rect(
    width / 2 - 8 * across,
    6 * down,
    width / 2 - margin + 8 * across,
    buttonHeight + 2 * down,
  );
  const logo = rect(margin, 14 * down, column.x - margin - 20 * across, 34 * down);
  const numbered = optionsOf(context).flatMap((control, row): Node<Intent>[] => {
    const place = { ...column, y: column.y + row * pitch };
    const number = rect(place.x - 2 * cell.width, place.y, cell.width, place.height);
    return [
      label(`number-${row}`, number, String(row + 1), { ink: 'accent', name: '' }),
      button(control, place),
    ];
  });
  const extras = rect(
    margin,
    column.y + 5 * pitch + 2 * down,
    right(column) - margin,
    buttonHeight,
  );
  return [
    {
      kind: 'art',
      id: 'logo',
      name: '',
      rect: logo,
      draw: (brush) => drawLettering(brush, 'EDITOR', 'block', logo, area),
    },
    paragraph(
      area,
      'caption',
      rect(logo.x, bottom(logo) + 6 * down, logo.width, 18 * down),
      2,
      'for Blockbusters\nquestion files',
      { tiny: true, align: 'centre', name: '' },
    ),
    ...numbered,
    ...buttonRow(area, extras, EXTRAS),
    { kind: 'panel', id: 'file', rect: report },
    paragraph(area, 'report', inset(report, 4 * across, 4 * down), 5, reportOn(state, context)),
    label('prompt', prompt, promptOf(state, context), { ink: 'accent', align: 'centre' }),
  ];
}

import { wrap } from '../../common/wrap';
import { bottom, centred, rect, type Rect } from '../../display/geometry';
import { closeButton, type Dialog } from '../../ui/dialogs';
import { EXIT, type SystemIntent } from '../../ui/intents';
import { buttonRow, cells, label, paragraph, unitOf } from '../../ui/layout';
import type { Node } from '../../ui/nodes';
import type { Area, Screen } from '../../ui/screen';
import type { Program } from '../program';
import { drawLettering } from './lettering';

const CLOSE: SystemIntent = { type: 'system/overlay', overlay: null };
const LOGO_HEIGHT = 40;
const EMBLEM_HEIGHT = 26;

interface Layout {
  logo: Rect;
  emblem?: Rect;
  credit: Rect;
  panel: Rect;
  text: Rect;
  rows: number;
  buttons: Rect;
}

function stripLayout(area: Area): Layout {
  return {
    logo: rect(0, 4, 228, 28),
    credit: cells(area, 0, 5, 38),
    panel: cells(area, 38, 0, 56, 8),
    text: cells(area, 40, 1, 52, 7),
    rows: 7,
    buttons: cells(area, 9, 7, 28),
  };
}

function pageLayout(area: Area, instructions: string): Layout {
  const { width, height, cell } = area;
  const { across, down } = unitOf(area);
  const margin = 4 * across;
  const inner = width - 2 * margin;
  const buttons = rect(width / 4, height - 18 * down, width / 2, area.buttonHeight);
  const credit = rect(margin, buttons.y - 11 * down, inner, cell.height);
  let columns = Math.floor((inner - 4 * margin) / cell.width);
  const rows = wrap(instructions, columns).length;
  // The narrowest measure that needs no more rows leaves the fewest words alone on a line.
  while (columns > 1 && wrap(instructions, columns - 1).length === rows) columns--;
  const textHeight = rows * (cell.height + down);
  const panel = rect(margin, credit.y - textHeight - 11 * down, inner, textHeight + 8 * down);
  const spare = Math.floor((panel.y - (LOGO_HEIGHT + EMBLEM_HEIGHT) * down) / 3);
  const logo = rect(margin, spare, inner, LOGO_HEIGHT * down);
  const emblem = rect(margin, bottom(logo) + spare, inner, EMBLEM_HEIGHT * down);
  const text = centred({ width: columns * cell.width, height: textHeight }, panel);
  return { logo, emblem, credit, panel, text, rows, buttons };
}

export function titleScreen(
  { name, cover }: Program,
  area: Area,
  isResuming: boolean,
  hasKeys: boolean,
): Screen {
  const instructions = (hasKeys ? undefined : cover.keylessInstructions) ?? cover.instructions;
  const layout = area.layout === 'strip' ? stripLayout(area) : pageLayout(area, instructions);
  const { logo, emblem } = layout;
  const play = isResuming ? 'Continue' : (cover.verb ?? 'Play');
  const nodes: Node[] = [
    {
      kind: 'art',
      id: 'logo',
      name,
      rect: logo,
      draw: (brush) => drawLettering(brush, name.toUpperCase(), cover.lettering, logo, area),
    },
    { kind: 'panel', id: 'panel', rect: layout.panel, banner: 'How to play' },
    paragraph(area, 'instructions', layout.text, layout.rows, instructions),
    label('credit', layout.credit, cover.credit, { tiny: true, align: 'centre', ink: 'accent' }),
    ...buttonRow(area, layout.buttons, [
      { id: 'play', label: play, keys: ['Enter', ' ', 'p'], intent: CLOSE },
      { id: 'exit', label: 'Exit', keys: ['x'], intent: EXIT },
    ]),
  ];
  if (emblem) {
    const box = { ...emblem, x: 0, y: 0 };
    nodes.push({
      kind: 'art',
      id: 'emblem',
      name: '',
      rect: emblem,
      draw: (brush) => cover.drawEmblem(brush, box, area),
    });
  }
  return {
    nodes,
    menus: [],
    turn: 'title',
    status: `${name}. Press Enter to ${play.toLowerCase()}.`,
    touchStatus: name,
  };
}

export function aboutDialog({ name, cover }: Program): Dialog {
  return {
    kind: 'alert',
    icon: 'note',
    title: `About ${name}`,
    text: cover.about,
    buttons: [closeButton(CLOSE)],
  };
}

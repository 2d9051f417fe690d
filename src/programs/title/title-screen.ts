import type { InputKind } from '../../ui/input-kind';
import { clamp, range } from '../../common/lists';
import { wrap } from '../../common/wrap';
import { bottom, centred, inset, rect, right, type Rect } from '../../display/geometry';
import { CLOSE_OVERLAY, EXIT } from '../../ui/intents';
import { button, cells, label, paragraph, unitOf } from '../../ui/layout';
import type { Motion } from '../../ui/motion';
import type { ArtNode, Brush, Node } from '../../ui/nodes';
import type { Area, Screen } from '../../ui/screen';
import { millisecondsOf } from '../../ui/tune';
import type { Program } from '../program';
import { scrollText } from './scroll-text';
import type { Title } from './title';

const LOGO_HEIGHT = { least: 40, most: 50 };
const EMBLEM_HEIGHT = 24;
const OPENING_MS = 1700;
const ARROW_STEP_MS = 360;
const ARROWS = 3;

interface Layout {
  stage: Rect;
  logo: Rect;
  emblem: Rect;
  credit: Rect;
  panel: Rect;
  text: Rect;
  rows: number;
  /** Play is in the middle of this, with arrows on each side. */
  arrows: Rect;
  play: Rect;
  exit: Rect;
}

interface Widths {
  play: number;
  exit: number;
}

function stripLayout(area: Area, widths: Widths): Layout {
  const play = { ...cells(area, 6, 7, 0), width: widths.play };
  const exit = cells(area, 37, 7, 0);
  return {
    stage: cells(area, 0, 0, 38, 6),
    logo: rect(0, 1, 228, 28),
    emblem: rect(0, 32, 228, 14),
    credit: cells(area, 0, 6, 38),
    panel: cells(area, 38, 0, 56, 8),
    text: cells(area, 40, 1, 52, 7),
    rows: 7,
    arrows: inset(play, -4 * area.cell.width, 0),
    play,
    exit: { ...exit, x: exit.x - widths.exit, width: widths.exit },
  };
}

type Places = Pick<Layout, 'stage' | 'logo' | 'emblem'>;

/** The logo and the emblem are placed from the stage's own corner. */
function placesIn(stage: Rect, area: Area): Places {
  const { across, down } = unitOf(area);
  const [margin, inner] = [4 * across, stage.width - 8 * across];
  const logoHeight = clamp(
    Math.floor((0.42 * stage.height) / down),
    LOGO_HEIGHT.least,
    LOGO_HEIGHT.most,
  );
  const spare = Math.max(0, stage.height - (logoHeight + EMBLEM_HEIGHT) * down);
  const logo = rect(margin, Math.floor(0.42 * spare), inner, logoHeight * down);
  const emblem = rect(margin, bottom(logo) + Math.floor(0.16 * spare), inner, EMBLEM_HEIGHT * down);
  return { stage, logo, emblem };
}

function pageLayout(area: Area, widths: Widths, instructions: string): Layout {
  const { width, height, cell } = area;
  const { across, down } = unitOf(area);
  const margin = 4 * across;
  const inner = width - 2 * margin;
  const row = rect(margin, height - 18 * down, inner, area.buttonHeight);
  const play = centred({ ...row, width: 110 * across }, row);
  const credit = rect(margin, row.y - 11 * down, inner, cell.height);
  let columns = Math.floor((inner - 4 * margin) / cell.width);
  const rows = wrap(instructions, columns).length;
  // The narrowest measure that needs no more rows leaves the fewest words alone on a line.
  while (columns > 1 && wrap(instructions, columns - 1).length === rows) columns--;
  const textHeight = rows * (cell.height + down);
  const panel = rect(margin, credit.y - textHeight - 9 * down, inner, textHeight + 6 * down);
  return {
    ...placesIn(rect(0, 0, width, panel.y - 2 * down), area),
    credit,
    panel,
    text: centred({ width: columns * cell.width, height: textHeight }, panel),
    rows,
    arrows: inset(play, -24 * across, 0),
    play,
    exit: { ...row, x: right(row) - widths.exit, width: widths.exit },
  };
}

function clipped(brush: Brush, { width, height }: Rect): Brush {
  const isInside = (box: Rect): boolean =>
    box.x >= 0 && box.y >= 0 && right(box) <= width && bottom(box) <= height;
  return {
    ...brush,
    large(box, text, ink) {
      if (isInside(box)) brush.large(box, text, ink);
    },
    small(box, text, ink) {
      if (isInside(box)) brush.small(box, text, ink);
    },
    fill(box, ink) {
      if (isInside(box)) {
        brush.fill(box, ink);
        return;
      }
      const x = Math.max(0, box.x);
      const y = Math.max(0, box.y);
      const part = rect(x, y, Math.min(width, right(box)) - x, Math.min(height, bottom(box)) - y);
      if (part.width > 0 && part.height > 0) brush.fill(part, ink);
    },
  };
}

/** They point at Play from both sides, and light up towards it. */
function drawArrows(brush: Brush, { width, height }: Rect, area: Area, lit: number): void {
  const { across, down } = unitOf(area);
  const pitch = area.layout === 'strip' ? area.cell.width : 7 * across;
  const top = Math.floor((height - 7 * down) / 2);
  for (const arrow of range(ARROWS))
    for (const line of range(7)) {
      const length = (4 - Math.abs(line - 3)) * across;
      const box = rect(arrow * pitch, top + line * down, length, down);
      const ink = arrow < lit ? 'accent' : 'dim';
      brush.fill(box, ink);
      brush.fill({ ...box, x: width - right(box) }, ink);
    }
}

export function titleScreen(
  { name, cover }: Program,
  title: Title,
  area: Area,
  isResuming: boolean,
  input: InputKind,
): Screen {
  const instructions =
    (input === 'keys' ? undefined : cover.keylessInstructions) ?? cover.instructions;
  const verb = isResuming ? 'Continue' : (cover.verb ?? 'Play');
  const play = { id: 'play', label: verb, keys: ['Enter', ' ', 'p'], intent: CLOSE_OVERLAY };
  const exit = { id: 'exit', label: 'Exit', keys: ['x'], intent: EXIT };
  const widths = { play: area.buttonWidth(play), exit: area.buttonWidth(exit) };
  const isStrip = area.layout === 'strip';
  const layout = isStrip ? stripLayout(area, widths) : pageLayout(area, widths, instructions);
  const length = millisecondsOf(title.tune);
  const pictureIn = (within: Area, places: Places, time: number): ArtNode => {
    const { stage, logo, emblem } = places;
    const unit = unitOf(within);
    const show = {
      name: name.toUpperCase(),
      area: within,
      unit,
      isStrip: within.layout === 'strip',
      logo,
      emblem,
    };
    const whole = { ...stage, x: 0, y: 0 };
    const draw = (brush: Brush): void =>
      title.draw(clipped(brush, stage), { ...show, stage: whole, time, left: length - time });
    return { kind: 'art', id: 'logo', name, rect: stage, draw };
  };
  const pictureAt = (time: number): ArtNode => pictureIn(area, layout, time);
  const arrowsWith = (lit: number): ArtNode => ({
    kind: 'art',
    id: 'arrows',
    name: '',
    rect: layout.arrows,
    backdrop: true,
    draw: (brush) => drawArrows(brush, layout.arrows, area, lit),
  });
  const life: Motion = {
    id: `title ${name}`,
    milliseconds: length,
    pose(node, time) {
      if (node.id === 'logo') return pictureAt(time);
      if (node.id === 'arrows') return arrowsWith(Math.floor(time / ARROW_STEP_MS) % (ARROWS + 1));
      return node;
    },
  };
  // A strip would smear a scroll text, and its instructions are better not wiped in.
  const pageMotions: Motion[] = [
    { id: `opening ${name}`, milliseconds: OPENING_MS, ...title.opening },
  ];
  if (title.scrollText)
    pageMotions.push(scrollText('credit', `${title.scrollText}  ${cover.credit}.`, area, length));

  const nodes: Node[] = [
    pictureAt(length),
    { kind: 'panel', id: 'panel', rect: layout.panel, banner: 'How to play' },
    paragraph(area, 'instructions', layout.text, layout.rows, instructions),
    label('credit', layout.credit, cover.credit, { tiny: true, align: 'centre', ink: 'accent' }),
    arrowsWith(ARROWS),
    button(play, layout.play),
    button(exit, layout.exit),
  ];
  return {
    nodes,
    menus: [],
    motions: isStrip ? [life] : [life, ...pageMotions],
    turn: 'title',
    status: input === 'keys' ? `${name}. Press Enter to ${verb.toLowerCase()}.` : name,
    closeUp: () => ({
      caption: '',
      text: `${instructions}\n${cover.credit}.`,
      textId: 'instructions',
      board: {
        least: { width: 7, height: 3 },
        isHeading: true,
        at(box, within) {
          const at = (time: number): ArtNode => pictureIn(within, placesIn(box, within), time);
          const pose = (node: Node, time: number): Node => (node.id === 'logo' ? at(time) : node);
          return { nodes: [at(length)], motions: [{ ...life, pose }] };
        },
      },
    }),
  };
}

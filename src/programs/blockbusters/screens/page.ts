import { sum } from '../../../common/lists';
import { wrap } from '../../../common/wrap';
import { bottom, centred, inset, rect, right, type Rect } from '../../../display/geometry';
import { QUESTION_COLUMNS, QUESTION_ROWS } from '../../../questions/question';
import { inkOn, type BackingInk, type Ink } from '../../../ui/inks';
import { button, buttonRow, label, paragraph, unitOf } from '../../../ui/layout';
import type { Brush, Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import { SEATS, type Context, type Intent, type State } from '../state';
import { airNode, bannerNode } from './banner';
import { answerNode, boardNodes, boardSize, SURFACES, timerNodes, type BoardStyle } from './board';
import { buzzerControl } from './controls';
import { captionsOf, desksOf, type Desk } from './desks';
import { drawBevelled, fillHexagon, pageHexagon } from './hexagon';
import type { Ending, Face, Show } from './show';

const CORNER = { x: 0, y: 0 };

const CELL_SURFACES: Readonly<Record<Face['kind'], BackingInk>> = {
  ...SURFACES,
  free: 'tile',
  clue: 'second',
  gold: 'tile',
  blocked: 'second',
};

/** A page this many units high has room for a larger board. */
const ROOMY = 225;

export function pageStyle(
  area: Area,
  shape = pageHexagon(unitOf(area), area.height >= ROOMY * unitOf(area).down),
): BoardStyle {
  const unit = unitOf(area);
  const whole = { ...CORNER, ...shape };
  const drawCell = (
    brush: Brush,
    { kind, letters, isCurrent, isThreat, link, isUnlit, glow = 0 }: Face,
  ): void => {
    const surface = CELL_SURFACES[kind];
    const fill = (ink: Ink, depth: number): void =>
      fillHexagon(brush, shape, CORNER, ink, depth, unit);
    const write = (ink: Ink): void => {
      if (kind === 'free' || kind === 'clue')
        brush[kind === 'free' ? 'large' : 'small'](whole, letters, ink);
    };
    if (isUnlit) {
      fill('shadow', 0);
      fill('panel', 1);
      write('dim');
      return;
    }
    drawBevelled(brush, shape, CORNER, surface, unit);
    if (kind === 'blocked') {
      fill('shadow', 2);
      brush.large(whole, '×', 'bad');
    }
    if (isThreat && brush.flash()) fill(kind === 'blue' ? 'firstLight' : 'secondDark', 3);
    if (link >= 0) {
      fill('tile', 1);
      fill(glow > 0.5 ? 'shine' : surface, 4 - Math.round(3 * glow));
      brush.large(whole, '*', glow > 0.5 ? 'shadow' : inkOn(surface));
    }
    if (isCurrent) {
      fill('shine', 1);
      fill('bad', 3 + Math.round(glow * (shape.height / unit.down / 2 - 3)));
    }
    write(isCurrent && glow < 0.4 ? 'shine' : 'shadow');
  };
  return { shape, edge: { width: 7 * unit.across, height: 3 * unit.down }, gold: 'tile', drawCell };
}

/** The two rows under the question: prompt or answer, then timer and buttons. */
function footNodes(
  state: State,
  show: Show,
  area: Area,
  top: Rect,
  foot: Rect,
  now: number,
): Node<Intent>[] {
  const { controls, timer, entry, prompt } = show;
  const { cell } = area;
  const { across, down } = unitOf(area);
  const gap = 4 * across;
  const whose = entry ? `${entry.isPassed ? 'Over to ' : ''}${entry.name}:` : '';
  const caption = { ...top, width: whose.length * cell.width };
  const field = { ...top, x: right(caption) + 2, width: top.width - caption.width - 2 };
  const upper = entry
    ? [
        label('prompt', caption, whose, { ink: 'accent', name: prompt }),
        answerNode(state, entry, field, area),
      ]
    : [label('prompt', top, prompt, { ink: 'accent', align: 'centre' })];
  if (!timer)
    return [
      ...upper,
      ...buttonRow(area, inset(foot, controls.length > 2 ? 0 : 40 * across, 0), controls),
    ];
  const buttonsWidth = sum(controls.map((control) => area.buttonWidth(control) + gap));
  const digits = { ...foot, x: right(foot) - buttonsWidth - 2 * cell.width, width: 2 * cell.width };
  const bar = rect(foot.x, foot.y + 2 * down, digits.x - foot.x - gap, foot.height - 4 * down);
  const buttons = { ...foot, x: right(digits) + gap, width: buttonsWidth - gap };
  return [...upper, ...timerNodes(timer, now, bar, digits), ...buttonRow(area, buttons, controls)];
}

/** Answers to choose from take the place of the board. */
function choiceNodes(choices: readonly Control<Intent>[], space: Rect, area: Area): Node<Intent>[] {
  const { across, down } = unitOf(area);
  const pitch = Math.floor(space.height / 4);
  return choices.flatMap((control, index): Node<Intent>[] => {
    const band = { ...space, y: space.y + index * pitch, height: pitch };
    const row = inset(band, 4 * across, 3 * down);
    const number = { ...row, width: 24 * across };
    return [
      {
        kind: 'tile',
        id: `number-${index}`,
        rect: number,
        label: String(index + 1),
        name: '',
        shape: 'fixed',
        ink: 'tile',
      },
      button(control, { ...row, x: right(number) + 4 * across, width: row.width - 28 * across }),
    ];
  });
}

/** Small hexagons in rows, whole where they are lit and hollow where they are not. */
function lampsNode(id: string, lamps: readonly boolean[], box: Rect, area: Area): Node<Intent> {
  const unit = unitOf(area);
  const { across, down } = unit;
  const size = lamps.length > 10 ? 6 : 10;
  const shape = { width: (size + 2) * across, height: size * down, point: (size >> 2) * across };
  const perRow = Math.floor(box.width / (shape.width + across));
  const left = (box.width - Math.min(perRow, lamps.length) * (shape.width + across)) >> 1;
  const draw = (brush: Brush): void =>
    lamps.forEach((isLit, index) => {
      const at = {
        x: left + (index % perRow) * (shape.width + across),
        y: Math.floor(index / perRow) * (shape.height + down),
      };
      fillHexagon(brush, shape, at, isLit ? 'tile' : 'dim');
      if (!isLit) fillHexagon(brush, shape, at, 'shadow', 1, unit);
    });
  return { kind: 'art', id, rect: box, name: '', draw };
}

/** In units, beside the smaller board. A taller desk spreads out what is under its plate. */
const DESK_HEIGHT = 112;

function deskNodes(
  { title, surface, sign, figure, caption, names }: Desk,
  seat: number,
  { spotlight, countdown }: Show,
  desk: Rect,
  area: Area,
): Node<Intent>[] {
  const unit = unitOf(area);
  const { across, down } = unit;
  const isLit = spotlight === seat;
  const spread = (y: number): number => desk.y + Math.round((y * desk.height) / DESK_HEIGHT);
  const row = (y: number, height = 8): Rect =>
    rect(desk.x + 2, y > 14 ? spread(y) : desk.y + y * down, desk.width - 4, height * down);
  const token = { width: 40 * across, height: 32 * down, point: 10 * across };
  return [
    {
      kind: 'art',
      id: `plate-${seat}`,
      rect: row(2, 14),
      name: '',
      backdrop: true,
      draw: (brush) => brush.fill({ ...row(2, 14), ...CORNER }, isLit ? 'tile' : surface),
    },
    label(`name-${seat}`, row(5), title, {
      align: 'centre',
      ink: isLit ? 'tile' : surface,
      reverse: true,
    }),
    label(`way-${seat}`, row(21), sign, { align: 'centre', name: names[0] }),
    {
      kind: 'art',
      id: `wins-${seat}`,
      rect: { ...centred(token, desk), y: spread(35) },
      name: names[1],
      draw(brush) {
        drawBevelled(brush, token, CORNER, surface, unit);
        if (isLit || countdown) {
          fillHexagon(brush, token, CORNER, countdown ? 'shine' : 'tile', 1, unit);
          fillHexagon(brush, token, CORNER, countdown ? 'bad' : surface, 4, unit);
        }
        const shown = String(countdown ?? Math.min(99, figure));
        brush.large({ ...CORNER, ...token }, shown, countdown ? 'shine' : inkOn(surface));
      },
    },
    label(`wins-label-${seat}`, row(70), countdown ? 'HURRY!' : caption, {
      align: 'centre',
      tiny: true,
      name: '',
    }),
  ];
}

function studioNodes(
  state: State,
  show: Show,
  area: Area,
  space: Rect,
  context: Context,
): Node<Intent>[] {
  const standings = desksOf(state, context.records);
  const { width, cell, buttonHeight } = area;
  const { across, down } = unitOf(area);
  const style = pageStyle(area);
  const board = { x: (width - boardSize(style).width) / 2, y: space.y };
  const deskWidth = board.x - space.x - 3 * across;
  const desks = SEATS.flatMap((seat): Node<Intent>[] => {
    const x = seat === 0 ? space.x : right(space) - deskWidth;
    const desk = rect(x, space.y, deskWidth, space.height - 11 * down);
    const buzzer = rect(
      desk.x + 4 * across,
      bottom(desk) - buttonHeight - 14 * down,
      desk.width - 8 * across,
      buttonHeight + 10 * down,
    );
    const standing = standings[seat];
    return [
      { kind: 'panel', id: `desk-${seat}`, rect: desk },
      ...(standing ? deskNodes(standing, seat, show, desk, area) : []),
      label(
        `round-${seat}`,
        rect(desk.x, bottom(desk) + 2 * down, desk.width, cell.height),
        captionsOf(state)[seat],
        { align: 'centre', tiny: true },
      ),
      standing?.lamps
        ? lampsNode(`lamps-${seat}`, standing.lamps, buzzer, area)
        : button(buzzerControl(state, seat, context), buzzer),
    ];
  });
  return [...boardNodes(state, show.faces, style, board), ...desks];
}

/** The sign, the last verdict in as few rows as it needs, and one large button among small ones. */
function endingNodes(
  ending: Ending,
  { panel: words, panelInk = 'text', prompt, controls }: Show,
  area: Area,
  [panel, text, foot]: readonly [Rect, Rect, Rect],
): Node<Intent>[] {
  const { cell, width } = area;
  const { across, down } = unitOf(area);
  const rows = Math.min(
    QUESTION_ROWS,
    wrap(words, Math.floor(text.width / cell.width), QUESTION_ROWS).length,
  );
  const padding = text.y - panel.y;
  const height = rows * cell.height + 2 * padding;
  const under = { ...panel, y: foot.y - 2 * down - height, height };
  const lines = { ...text, y: under.y + padding, height: rows * cell.height };
  const others = controls.slice(1);
  const small = sum(others.map((control) => area.buttonWidth(control) + 4 * across));
  return [
    bannerNode(ending, prompt, { ...panel, height: under.y - panel.y - padding + down }, area),
    { kind: 'panel', id: 'question-panel', rect: under, borderless: panel.width === width },
    paragraph(area, 'question', lines, rows, words, { ink: panelInk, align: 'centre' }),
    ...buttonRow(area, { ...foot, width: foot.width - small }, controls.slice(0, 1)),
    ...buttonRow(area, { ...foot, x: right(foot) - small + 4 * across, width: 0 }, others),
    airNode(rect(0, 0, width, panel.y)),
  ];
}

export function pageNodes(state: State, show: Show, area: Area, context: Context): Node<Intent>[] {
  const { width, height, stretch, cell, buttonHeight } = area;
  const { across, down } = unitOf(area);
  // A page that is exactly one question wide has no room for a frame.
  const isBare = width === QUESTION_COLUMNS * cell.width;
  const margin = (isBare ? 2 : 4) * across;
  const gap = stretch * down;
  const space = rect(margin, 2 * gap - down, width - 2 * margin, boardSize(pageStyle(area)).height);
  const foot = { ...space, y: height - buttonHeight - gap, height: buttonHeight };
  const promptHeight = 10 * down + 2 * gap;
  const textHeight = QUESTION_ROWS * cell.height;
  const panelY = bottom(space) + (isBare ? 2 : 3) * down;
  // On a short page it is the frame that gives way.
  const padding = Math.min(10 * down, foot.y - promptHeight - gap - panelY - textHeight);
  const panel = isBare
    ? rect(0, panelY, width, textHeight + 2 * down)
    : rect(margin, panelY, space.width, textHeight + padding);
  const text = isBare
    ? inset(panel, 0, down)
    : inset(panel, 2 * cell.width, Math.min(3 * down, Math.floor(padding / 2)));
  const top = rect(margin, bottom(panel) + gap, space.width, promptHeight);
  if (show.ending)
    return [
      ...studioNodes(state, show, area, space, context),
      ...endingNodes(show.ending, show, area, [panel, text, foot]),
    ];
  return [
    ...(show.choices
      ? choiceNodes(show.choices, space, area)
      : studioNodes(state, show, area, space, context)),
    { kind: 'panel', id: 'question-panel', rect: panel, borderless: isBare },
    paragraph(area, 'question', text, QUESTION_ROWS, show.panel, { ink: show.panelInk ?? 'text' }),
    ...footNodes(state, show, area, top, foot, context.now),
  ];
}

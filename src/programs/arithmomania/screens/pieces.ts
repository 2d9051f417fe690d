import { inset, rect, type Rect } from '../../../display/geometry';
import { categoryOf, positionOf, secondsTaken } from '../../../games/arithmomania/game';
import { scoreFor } from '../../../games/arithmomania/hiscores';
import { DIGITS } from '../../../games/arithmomania/puzzle';
import type { Ink } from '../../../ui/inks';
import { unitOf } from '../../../ui/layout';
import type { ArtNode, Brush, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import { marksIn } from '../pencil';
import type { Intent, State } from '../state';
import { drawMarks, drawVerdict } from './glyphs';
import { captionsOf, cellsOf, type Caption, type TablePlace } from './table';

export function wholeOf({ width, height }: Rect): Rect {
  return rect(0, 0, width, height);
}

/** Too small for a page's large type. */
function isSmall({ width, height }: Rect, text: string, area: Area): boolean {
  const { across, down } = unitOf(area);
  return (
    area.layout === 'page' &&
    (height < 14 * down || width < Math.max(14, 11 * text.length) * across)
  );
}

export function captionNode(
  caption: Caption,
  box: Rect,
  area: Area,
  badgeSize = 1,
): ArtNode<Intent> {
  const { id, name, text, along, verdict, isLit } = caption;
  const whole = wholeOf(box);
  const ink: Ink = isLit ? 'shine' : along === 6 ? 'accent' : along === 5 ? 'dim' : 'text';
  return {
    kind: 'art',
    id,
    rect: box,
    name,
    draw(brush) {
      if (isLit) brush.fill(whole, 'first');
      if (along === 5 && verdict !== null)
        drawVerdict(brush, whole, verdict, area, isLit ? ink : 'text', badgeSize);
      else brush[isSmall(box, text, area) ? 'small' : 'large'](whole, text, ink);
    },
  };
}

/** What can be read on a gap. A strip shows the chosen one reversed. */
export function inkOnGap(area: Area, isSelected = false): Ink {
  return isSelected && area.layout === 'strip' ? 'shine' : 'text';
}

export function tableNodes(state: State, area: Area, place: TablePlace): Node<Intent>[] {
  const tiles = cellsOf(state).map(({ tile, column, row, marks, tried }): Node<Intent> => {
    const box = place(column, row);
    const ink = inkOnGap(area, tile.selected);
    return {
      ...tile,
      rect: box,
      draw: (brush) =>
        tried
          ? brush.large(wholeOf(box), tried, ink)
          : drawMarks(brush, wholeOf(box), marks, ink, area),
    };
  });
  const captions = captionsOf(state).map((each) =>
    captionNode(each, place(each.column, each.row), area),
  );
  return [...tiles, ...captions];
}

/** One line of large type on a plate, like a calculator's display. */
export function drawReadout(
  brush: Brush,
  box: Rect,
  text: string,
  area: Area,
  ink: Ink = 'shine',
): void {
  const { across, down } = unitOf(area);
  const whole = wholeOf(box);
  brush.fill(whole, 'first');
  brush.fill(inset(whole, across, down), 'shine');
  brush.fill(inset(whole, 2 * across, 2 * down), 'shadow');
  brush.large(whole, text, area.layout === 'strip' ? 'shine' : ink);
}

/** A win's headline. Its score counts up as `share` goes to 1. */
export function winText({ game, practice }: State, share = 1): string {
  if (!game || practice) return 'SOLVED!';
  const score = scoreFor(categoryOf(game), secondsTaken(game, 0));
  return `SOLVED! ${String(Math.round(score * share)).padStart(String(score).length)}`;
}

export function readoutNode(state: State, box: Rect, area: Area): Node<Intent> {
  const draw = (brush: Brush): void => drawReadout(brush, box, winText(state), area, 'good');
  return { kind: 'art', id: 'readout', rect: box, name: '', backdrop: true, draw };
}

/** The numbers to pick from. After a win they are out of use, and a readout takes their place. */
export function digitNodes(
  state: State,
  area: Area,
  readout: Rect,
  place: (index: number) => Rect,
): Node<Intent>[] {
  const { game, held, hasPencil, cursor } = state;
  const isWon = game?.phase === 'won';
  const keys = DIGITS.map((digit, index): Node<Intent> => {
    const key = {
      id: `digit-${digit}`,
      rect: place(index),
      name: `Digit ${digit}`,
      selected: held === digit || (hasPencil && marksIn(state, cursor).includes(digit)),
      intent: { type: 'digit', digit, typed: false } as const,
      disabled: game?.phase !== 'playing' || positionOf(game).includes(digit),
    };
    if (isWon) return { ...key, kind: 'art', draw: () => undefined };
    return {
      ...key,
      kind: 'tile',
      label: String(digit),
      shape: 'key',
      ...(hasPencil && { ink: 'second' }),
    };
  });
  return isWon ? [readoutNode(state, readout, area), ...keys] : keys;
}

import { clamp } from '../../common/lists';
import { lineStarts } from '../../common/wrap';
import type { Framebuffer } from '../../display/framebuffer';
import { rect, type Rect } from '../../display/geometry';
import type { GuideDialog } from '../../ui/dialogs';
import { pageText, type Span } from '../../ui/guide';
import type { Intent } from '../../ui/intents';
import type { PartState, Part } from '../../ui/scene';
import type { Scroller } from './scroller';

export interface GuideGrid {
  box: Rect;
  cellWidth: number;
  lineHeight: number;
}

/** Each arrow turns a screenful, and is disabled at its end of the page. */
export interface GuideView extends Scroller {
  parts: Part[];
}

/** The page's text with each link as one unbreakable word, spaces and all. */
function wrappable(spans: readonly Span[]): string {
  return spans.map(({ text, link }) => (link ? text.replaceAll(' ', '_') : text)).join('');
}

/** Where there is room, a run of links becomes a list, one to a line. */
function listed(spans: readonly Span[], columns: number, rows: number): readonly Span[] {
  const list = spans.map((span, index) =>
    span.text === ' ' && spans[index - 1]?.link && spans[index + 1]?.link
      ? { ...span, text: '\n' }
      : span,
  );
  return lineOffsets(wrappable(list), columns).length <= rows ? list : spans;
}

/** Where each line of the page begins, in characters from its top. */
function lineOffsets(text: string, columns: number): number[] {
  let offset = 0;
  return text.split('\n').flatMap((paragraph) => {
    const starts = lineStarts(paragraph, columns).map((start) => offset + start);
    offset += paragraph.length + 1;
    return starts;
  });
}

/** The part of a help page that fits a grid. Links are buttons; `paint` draws every span. */
export function guideView(
  dialog: GuideDialog,
  { box, cellWidth, lineHeight }: GuideGrid,
  paint: (target: Framebuffer, span: Span, place: Rect, look: PartState) => void,
): GuideView {
  const { spans } = dialog.page;
  const text = pageText(dialog.page);
  const rows = Math.floor(box.height / lineHeight);
  const columns = Math.floor(box.width / cellWidth);
  const shape = wrappable(listed(spans, columns, rows));
  const offsets = lineOffsets(shape, columns);
  const lastTop = Math.max(0, offsets.length - rows);
  const first = Math.min(
    lastTop,
    offsets.findLastIndex((offset) => offset <= dialog.offset),
  );
  const shown = offsets.slice(first, first + rows).map((start, row) => {
    const line = shape.slice(start, offsets[first + row + 1]).replace(/[ \n]$/, '');
    return { start, end: start + line.length, row };
  });
  let spanStart = 0;
  const pieces = spans.flatMap((span, index) => {
    const from = spanStart;
    spanStart += span.text.length;
    return shown.flatMap(({ start, end, row }): Part[] => {
      const [left, right] = [Math.max(start, from), Math.min(end, spanStart)];
      if (left >= right) return [];
      const piece = { ...span, text: text.slice(left, right) };
      const place = rect(
        box.x + (left - start) * cellWidth,
        box.y + row * lineHeight,
        piece.text.length * cellWidth,
        lineHeight,
      );
      const base = {
        rect: place,
        paint: (target: Framebuffer, look: PartState) => paint(target, piece, place, look),
      };
      return span.link === undefined
        ? [{ ...base, id: `text-${index}-${row}`, role: 'none', name: '' }]
        : [
            {
              ...base,
              id: `link-${dialog.page.name}-${index}`,
              role: 'button',
              name: span.text.trim(),
              intent: dialog.follow(span.link),
              focusable: true,
            },
          ];
    });
  });
  const topAfter = (lines: number): number => clamp(first + lines, 0, lastTop);
  const scroll = (lines: number): Intent => dialog.scrollTo(offsets[topAfter(lines)] ?? 0);
  const turn = (name: string, keys: string[], lines: number): GuideView['up'] => ({
    name,
    keys,
    repeats: true,
    disabled: topAfter(lines) === first,
    intent: scroll(lines),
  });
  const words = text.slice(shown[0]?.start, shown.at(-1)?.end);
  return {
    parts: [
      {
        id: 'page',
        rect: box,
        role: 'text',
        name: words,
        backdrop: true,
        scroll,
        paint: () => undefined,
      },
      ...pieces,
    ],
    first,
    visible: shown.length,
    total: offsets.length,
    up: turn('Page up', ['ArrowUp', 'PageUp', 'Backspace'], 1 - rows),
    down: turn('Page down', ['ArrowDown', 'PageDown', ' '], rows - 1),
  };
}

import { itemAt, range } from '../../../common/lists';
import { positionOf, type Game } from '../../../games/arithmomania/game';
import {
  CELLS,
  formatPuzzle,
  LINES,
  linesThrough,
  verdictOf,
} from '../../../games/arithmomania/puzzle';
import { inkOn, type Ink } from '../../../ui/inks';
import { unitOf } from '../../../ui/layout';
import { easedOut, progress, type Motion } from '../../../ui/motion';
import type { Node, TileNode } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { State } from '../state';
import { workedSteps } from '../sums';
import { captionNode, drawReadout, inkOnGap, wholeOf, winText } from './pieces';
import { captionsOf, type Caption } from './table';

/** One frame of the slowest screen, and slow enough that nothing which keeps to it can flash. */
const BEAT_MS = 180;
const SWEEP_MS = 60;
const HALF_SUM_MS = 3 * BEAT_MS;
const SUMS_MS = 2 * LINES.length * HALF_SUM_MS;
const FINALE_MS = 8 * BEAT_MS;
/** How far a landing number is from its place, in units, frame by frame. */
const BOUNCE = [-3, -1, 2, 1, -1, 0];
const BOUNCE_MS = 60;
const FESTIVE: readonly Ink[] = ['tile', 'second', 'good'];

/** How a motion changes each kind of piece. Whatever it does not change is left undefined. */
interface Poser {
  cell?(tile: TileNode, cell: number, elapsed: number): Partial<TileNode> | undefined;
  caption?(caption: Caption, elapsed: number): (Partial<Caption> & { size?: number }) | undefined;
  other?(node: Node, elapsed: number): Node;
}

type Scene = Omit<Motion, 'pose'> & Poser;

function diagonalOf(cell: number): number {
  return Math.floor(cell / 3) + (cell % 3);
}

function beatsOf(
  count: number,
  every: number,
  cue: 'step' | 'land',
  first = 0,
): { at: number; cue: typeof cue }[] {
  return range(count).map((index) => ({ at: first + index * every, cue }));
}

/** A page lights a tile in colour, and a strip by reversing it. */
function lit(area: Area, ink: Ink): Partial<TileNode> {
  return area.layout === 'strip' ? { selected: true } : { ink, selected: false };
}

/** NEW: numbers and signs spin like a fruit machine's, and go blank from the corner. None is the table's own. */
function shuffle({ puzzle }: Game): Scene {
  const beat = (elapsed: number): number => Math.floor(elapsed / BEAT_MS);
  return {
    id: `shuffle ${formatPuzzle(puzzle)}`,
    milliseconds: 7 * BEAT_MS,
    stepMs: BEAT_MS,
    beats: beatsOf(5, BEAT_MS, 'step', 2 * BEAT_MS),
    cell: (_, cell, elapsed) =>
      beat(elapsed) < diagonalOf(cell) + 2
        ? { label: String(((cell * 4 + beat(elapsed) * 7) % 9) + 1) }
        : undefined,
    caption({ along, line, column, row }, elapsed) {
      if (along === 5 || beat(elapsed) >= Math.min(7, (column + row) / 2 + 2)) return undefined;
      const turn = line * 5 + along + beat(elapsed);
      return { text: along === 6 ? String((turn * 37) % 60) : '+×-÷'.charAt(turn % 4) };
    },
  };
}

/** START: the clock is running, so everything is there at once, and a light passes over it. */
function sweep({ puzzle }: Game, area: Area): Scene {
  const isUnder = (distance: number, elapsed: number): boolean =>
    Math.abs(elapsed / SWEEP_MS - 1 - distance) <= 1.5;
  return {
    id: `sweep ${formatPuzzle(puzzle)}`,
    milliseconds: 13 * SWEEP_MS,
    cell: ({ label }, cell, elapsed) =>
      isUnder(2 * diagonalOf(cell), elapsed)
        ? { ...lit(area, 'tile'), label: label || ' ' }
        : undefined,
    caption: ({ column, row }, elapsed) =>
      isUnder(column + row, elapsed) ? { isLit: true } : undefined,
    other: (node, elapsed) =>
      node.kind === 'tile' && isUnder(Number(node.label), elapsed)
        ? { ...node, ...lit(area, 'second') }
        : node,
  };
}

/** A number bounces into its gap. A light then runs along each line that it has filled, to the verdict. */
function landing(game: Game, landed: number, area: Area): Scene {
  const position = positionOf(game);
  const full = linesThrough(landed).filter(
    (line) => verdictOf(game.puzzle, position, line) !== null,
  );
  const bounceMs = BOUNCE.length * BOUNCE_MS;
  const runMs = 6 * SWEEP_MS;
  return {
    id: `${full.length > 0 ? 'verdict' : 'landing'} ${position.join('')}`,
    milliseconds: full.length > 0 ? runMs + 2 * BEAT_MS : bounceMs,
    cell({ rect: box, label, selected }, cell, elapsed) {
      if (cell !== landed || elapsed >= bounceMs) return undefined;
      const whole = wholeOf(box);
      if (area.layout === 'strip') {
        const text = elapsed < BEAT_MS ? `>${label}<` : label;
        return { label: '', draw: (brush) => brush.large(whole, text, inkOnGap(area, selected)) };
      }
      const y = itemAt(BOUNCE, Math.floor(elapsed / BOUNCE_MS)) * unitOf(area).down;
      return {
        ...lit(area, 'tileLight'),
        label: ' ',
        draw: (brush) => brush.large({ ...whole, y }, label, inkOn('tile')),
      };
    },
    caption({ line, along }, elapsed) {
      if (!full.includes(line) || elapsed < along * SWEEP_MS - SWEEP_MS)
        return full.includes(line) ? { verdict: null } : undefined;
      return { isLit: elapsed < runMs + BEAT_MS, size: progress(elapsed, 3 * SWEEP_MS, BEAT_MS) };
    },
  };
}

/** SHOW: whatever was missing or wrong is put right, a cell at a time. */
function filling(game: Game, area: Area): Scene {
  const left = itemAt(game.history, game.step);
  const changed = range(CELLS).filter((cell) => left[cell] !== game.solution[cell]);
  const wait = (cell: number, elapsed: number): number =>
    changed.indexOf(cell) + 1 - Math.floor(elapsed / BEAT_MS);
  return {
    id: `filling ${formatPuzzle(game.puzzle)}`,
    milliseconds: (changed.length + 2) * BEAT_MS,
    stepMs: BEAT_MS,
    beats: beatsOf(changed.length, BEAT_MS, 'land', BEAT_MS),
    cell(_, cell, elapsed) {
      if (!changed.includes(cell) || wait(cell, elapsed) < 0) return undefined;
      return wait(cell, elapsed) === 0
        ? lit(area, 'second')
        : { label: String(itemAt(left, cell) || '') };
    },
    caption: ({ line }, elapsed) =>
      itemAt(LINES, line).some((cell) => wait(cell, elapsed) > 0) ? { verdict: null } : undefined,
  };
}

/** A win: each sum is worked in two steps and ticked, and then the score counts up. */
function proof(state: State, game: Game, area: Area): Scene {
  const at = (elapsed: number): { line: number; half: number } => {
    const halves = Math.floor(elapsed / HALF_SUM_MS);
    return { line: Math.floor(halves / 2), half: halves % 2 };
  };
  return {
    id: `proof ${formatPuzzle(game.puzzle)}`,
    milliseconds: SUMS_MS + FINALE_MS,
    stepMs: BEAT_MS,
    beats: [
      ...range(2 * LINES.length - 1, 1).map((halves) => ({
        at: halves * HALF_SUM_MS,
        cue: halves % 2 ? ('chime' as const) : ('step' as const),
      })),
      ...beatsOf(6, BEAT_MS, 'step', SUMS_MS),
    ],
    cell(_, cell, elapsed) {
      const { line, half } = at(elapsed);
      const cells = LINES[line];
      if (cells)
        return cells.slice(0, 2 + half).includes(cell) ? lit(area, 'good') : { ink: 'tile' };
      const wave = Math.floor((elapsed - SUMS_MS) / BEAT_MS) - diagonalOf(cell);
      if (wave < 0) return { ink: 'tile' };
      return area.layout === 'strip'
        ? { selected: wave < 2 }
        : { ink: FESTIVE[wave + 1] ?? 'good' };
    },
    caption({ line, along }, elapsed) {
      const now = at(elapsed);
      if (line < now.line) return undefined;
      const isDone = line === now.line && now.half === 1;
      return { isLit: isDone || (line === now.line && along === 1), verdict: isDone || null };
    },
    other(node, elapsed) {
      if (node.kind !== 'art' || node.id !== 'readout') return node;
      const { line, half } = at(elapsed);
      const text =
        line < LINES.length
          ? itemAt(workedSteps(game.puzzle, positionOf(game), line), half)
          : winText(state, easedOut(progress(elapsed, SUMS_MS, FINALE_MS - 2 * BEAT_MS)));
      return {
        ...node,
        draw: (brush) =>
          drawReadout(brush, node.rect, text, area, line < LINES.length ? 'shine' : 'good'),
      };
    },
  };
}

function sceneOf(state: State, game: Game, area: Area): Scene | null {
  switch (game.phase) {
    case 'ready':
      return shuffle(game);
    case 'won':
      return proof(state, game, area);
    case 'shown':
      return filling(game, area);
    case 'playing':
      if (state.landed !== null) return landing(game, state.landed, area);
      return game.history.length === 1 ? sweep(game, area) : null;
  }
}

export function motionsOf(state: State, area: Area): Motion[] {
  const scene = state.game && sceneOf(state, state.game, area);
  if (!scene) return [];
  const captions = new Map(captionsOf(state).map((each) => [each.id, each]));
  const pose = (node: Node, elapsed: number): Node => {
    const caption = captions.get(node.id);
    if (caption) {
      const change = scene.caption?.(caption, elapsed);
      return change ? captionNode({ ...caption, ...change }, node.rect, area, change.size) : node;
    }
    if (node.kind !== 'tile' || node.shape === 'key') return scene.other?.(node, elapsed) ?? node;
    const change = scene.cell?.(node, Number(node.id.at(-1)), elapsed);
    return change ? { ...node, ...change } : node;
  };
  return [{ ...scene, pose }];
}

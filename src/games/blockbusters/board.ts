import { range } from '../../common/lists';

export const COLUMNS = 5;
export const ROWS = 4;
/** Cells count down each column, from the left. */
export const CELLS: readonly number[] = range(COLUMNS * ROWS);

/** Blue joins left to right, and white top to bottom. */
export const SIDES = ['blue', 'white'] as const;
export type Side = (typeof SIDES)[number];

export type Owners = readonly (Side | null)[];

export function freeCells(owners: Owners): number[] {
  return CELLS.filter((cell) => owners[cell] === null);
}

export function columnOf(cell: number): number {
  return Math.floor(cell / ROWS);
}

export function rowOf(cell: number): number {
  return cell % ROWS;
}

/** The top of a cell in half cells: the second and fourth columns sit half a cell lower. */
export function halfRowOf(cell: number): number {
  return 2 * rowOf(cell) + (columnOf(cell) % 2);
}

const NEIGHBOURS: readonly number[][] = CELLS.map((cell) =>
  CELLS.filter((other) => {
    const across = Math.abs(columnOf(cell) - columnOf(other));
    const down = Math.abs(halfRowOf(cell) - halfRowOf(other));
    return (across === 0 && down === 2) || (across === 1 && down === 1);
  }),
);

export function neighboursOf(cell: number): readonly number[] {
  return NEIGHBOURS[cell] ?? [];
}

function edgesOf(side: Side): { progress: (cell: number) => number; goal: number } {
  return side === 'blue'
    ? { progress: columnOf, goal: COLUMNS - 1 }
    : { progress: rowOf, goal: ROWS - 1 };
}

/** How many more cells a side needs at the least; Infinity once it is cut off. */
export function cellsNeeded(owners: Owners, side: Side): number {
  const { progress, goal } = edgesOf(side);
  const price = (cell: number): number =>
    owners[cell] === side ? 0 : owners[cell] === null ? 1 : Infinity;
  const costs = CELLS.map((cell) => (progress(cell) === 0 ? price(cell) : Infinity));
  const queue = CELLS.filter((cell) => progress(cell) === 0);
  for (const cell of queue) {
    for (const next of neighboursOf(cell)) {
      const cost = (costs[cell] ?? Infinity) + price(next);
      if (cost >= (costs[next] ?? Infinity)) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return Math.min(...costs.filter((_, cell) => progress(cell) === goal));
}

/** A shortest chain of the side's cells between its two edges, if there is one. */
export function winningPath(owners: Owners, side: Side): number[] | null {
  const { progress, goal } = edgesOf(side);
  const queue = CELLS.filter((cell) => owners[cell] === side && progress(cell) === 0);
  const cameFrom: number[] = [];
  for (const cell of queue) {
    if (progress(cell) === goal) {
      const path = [];
      for (let at: number | undefined = cell; at !== undefined; at = cameFrom[at]) path.push(at);
      return path.reverse();
    }
    for (const next of neighboursOf(cell)) {
      if (owners[next] !== side || queue.includes(next)) continue;
      cameFrom[next] = cell;
      queue.push(next);
    }
  }
  return null;
}

export function isOneFromWinning(owners: Owners, side: Side): boolean {
  return cellsNeeded(owners, side) === 1;
}

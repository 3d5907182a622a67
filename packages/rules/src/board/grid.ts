import { beside, type Cell, DIRECTIONS } from "./cell.ts";

const NO_DOORS: readonly Cell[] = [];

/** The shape of a dungeon: its rooms, doors and distances. It never changes, so clones share it. */
export class Grid {
  readonly #doors: (readonly Cell[] | undefined)[] = [];
  readonly #walks = new Map<number, readonly number[]>();

  /** @param cells every place that holds a room, in reading order */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly cells: readonly Cell[],
  ) {
    const rooms = new Set(cells);
    for (const cell of cells) {
      this.#doors[cell] = DIRECTIONS.map((way) => beside(cell, way)).filter((next) => rooms.has(next));
    }
  }

  has(cell: Cell): boolean {
    return cell >= 0 && this.#doors[cell] !== undefined;
  }

  /** The rooms that share a side with this one, locked or not. */
  doors(cell: Cell): readonly Cell[] {
    return this.#doors[cell] ?? NO_DOORS;
  }

  /** The steps of the shortest walk that keeps out of the `locked` room; Infinity if there is none. */
  distance(from: Cell, to: Cell, locked: Cell | null = null): number {
    const key = locked === null ? to : to + (locked + 1) * 1024;
    let walk = this.#walks.get(key);
    if (!walk) {
      walk = this.#walkFrom(to, locked);
      this.#walks.set(key, walk);
    }
    return walk[from] ?? Infinity;
  }

  #walkFrom(start: Cell, locked: Cell | null): number[] {
    const steps: number[] = [];
    steps[start] = 0;
    const queue = start === locked ? [] : [start];
    for (const cell of queue) {
      for (const next of this.doors(cell)) {
        if (next === locked || steps[next] !== undefined) continue;
        steps[next] = (steps[cell] ?? 0) + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}

const SHARED_GRIDS = 64;
const shared = new Map<string, Grid>();

/** Most tables play one of a few shapes, so the latest ones are worked out once for all. */
export function gridOf(width: number, height: number, cells: readonly Cell[]): Grid {
  const key = `${width} ${height} ${cells}`;
  let grid = shared.get(key);
  if (!grid) {
    if (shared.size >= SHARED_GRIDS) shared.clear();
    grid = new Grid(width, height, cells);
    shared.set(key, grid);
  }
  return grid;
}

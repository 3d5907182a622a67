/** A place on the grid, as one small number that is the same in every dungeon. */
export type Cell = number;

/** Columns are named by one letter, and we allow as many rows. */
export const MAX_SIDE = 26;
const STRIDE = 32;
const LETTER_A = "a".charCodeAt(0);

export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, number> = { up: -STRIDE, right: 1, down: STRIDE, left: -1 };

export const cellAt = (column: number, row: number): Cell => row * STRIDE + column;
export const columnOf = (cell: Cell): number => cell % STRIDE;
export const rowOf = (cell: Cell): number => Math.floor(cell / STRIDE);

/** The place next door, which may hold no room. */
export const beside = (cell: Cell, direction: Direction): Cell => cell + OFFSETS[direction];

/** The compass of the Central Room: 2 up, 3 right, 4 down, 5 left. A 1 and a 6 point nowhere. */
export const compass = (die: number): Direction | undefined => (die < 2 ? undefined : DIRECTIONS[die - 2]);

export const cellName = (cell: Cell): string =>
  `${String.fromCharCode(LETTER_A + columnOf(cell))}${rowOf(cell) + 1}`;

export function parseCell(name: string): Cell | undefined {
  if (!/^[a-z][1-9]\d?$/.test(name)) return undefined;
  return cellAt(name.charCodeAt(0) - LETTER_A, Number(name.slice(1)) - 1);
}

import {
  type Cell,
  cellAt,
  columnOf,
  type DealtRoom,
  type Dungeon,
  type HouseRules,
  isOneOf,
  LANDMARKS,
  MAX_SIDE,
  PRINTED_DECK,
  type RoomId,
  readRows,
  rowOf,
} from "@dungeonpig/rules";

export type Use = "maybe" | "always" | "never";

/** What a place holds: a landmark, a fixed card, or null for one that is dealt. */
export type Place = RoomId | null;

/** A dungeon while it is drawn: its places keep their spot on the canvas, and each card of the box its choice. */
export interface Draft {
  readonly name: string;
  readonly places: ReadonlyMap<Cell, Place>;
  /** One for each card of `PRINTED_DECK`. */
  readonly uses: readonly Use[];
  readonly partyRooms: boolean;
  readonly house: HouseRules;
}

const LEAST_CANVAS = { columns: 7, rows: 5 };

const count = <T>(items: Iterable<T>, wanted: T): number =>
  [...items].filter((item) => item === wanted).length;

/** How many copies of the same card come before this one in the box. */
const copyNumber = (room: DealtRoom, index: number): number => index - PRINTED_DECK.indexOf(room);

export function draftOf(dungeon: Dungeon): Draft {
  const { grid, cards } = readRows(dungeon.rooms);
  const margin = cellAt(Number(grid.width < MAX_SIDE), Number(grid.height < MAX_SIDE));
  const uses = PRINTED_DECK.map((room, index): Use => {
    const loose = copyNumber(room, index) - count(cards, room);
    const always = count(dungeon.always, room);
    if (loose >= 0 && loose < always) return "always";
    return loose < always + count(dungeon.pool, room) ? "maybe" : "never";
  });
  const places = new Map(grid.cells.map((cell) => [cell + margin, cards[cell] ?? null]));
  return { name: dungeon.name, places, uses, partyRooms: dungeon.partyRooms, house: dungeon.house };
}

/** Each card of the box with its use. A card that is fixed in a place is not dealt as well. */
export const cardsOf = ({ places, uses }: Draft): { room: DealtRoom; use: Use | "fixed" }[] =>
  PRINTED_DECK.map((room, index) => ({
    room,
    use: copyNumber(room, index) < count(places.values(), room) ? "fixed" : (uses[index] ?? "never"),
  }));

function boundsOf({ places }: Draft) {
  const cells = places.size > 0 ? [...places.keys()] : [0];
  const [columns, rows] = [cells.map(columnOf), cells.map(rowOf)];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}

/** The canvas always has a free row and column past the drawing. */
export function canvasOf(draft: Draft): { columns: number; rows: number } {
  const { right, bottom } = boundsOf(draft);
  return {
    columns: Math.min(MAX_SIDE, Math.max(LEAST_CANVAS.columns, right + 2)),
    rows: Math.min(MAX_SIDE, Math.max(LEAST_CANVAS.rows, bottom + 2)),
  };
}

/** Where a cell of `dungeonOf(draft)` lies on the canvas. */
export function onCanvas(draft: Draft, cell: Cell): Cell {
  const { left, top } = boundsOf(draft);
  return cell + cellAt(left, top);
}

function wordOf(place: Place | undefined): string {
  if (place === undefined) return ".";
  return isOneOf(LANDMARKS, place) ? place : `?${place ?? ""}`;
}

export function dungeonOf(draft: Draft): Dungeon {
  const { left, right, top, bottom } = boundsOf(draft);
  const rooms = Array.from({ length: bottom - top + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, column) =>
      wordOf(draft.places.get(cellAt(left + column, top + row))),
    ).join(" "),
  );
  const cards = cardsOf(draft);
  const used = (wanted: Use) => cards.filter(({ use }) => use === wanted).map(({ room }) => room);
  const { name, partyRooms, house } = draft;
  return { name, rooms, always: used("always"), pool: used("maybe"), partyRooms, house };
}

/** Draws one place; undefined rubs it out. A card of which the box has no more moves here from where it was. */
export function paint(draft: Draft, cell: Cell, place: Place | undefined): Draft {
  if (draft.places.get(cell) === place) return draft;
  const places = new Map(draft.places);
  if (place) {
    const elsewhere = [...places.keys()].filter((other) => places.get(other) === place);
    const [oldest] = elsewhere;
    const inBox = Math.max(1, count<RoomId>(PRINTED_DECK, place));
    if (oldest !== undefined && elsewhere.length >= inBox) places.set(oldest, null);
  }
  places.delete(cell);
  if (place !== undefined) places.set(cell, place);
  return { ...draft, places };
}

const NEXT_USE: Record<Use, Use> = { maybe: "always", always: "never", never: "maybe" };

export const cycleUse = (draft: Draft, index: number): Draft => ({
  ...draft,
  uses: draft.uses.map((use, other) => (other === index ? NEXT_USE[use] : use)),
});

import { type Dungeon, dungeonProblems, dungeonShape } from "@dungeonpig/rules";
import { storedSignal } from "../../../store/storage.ts";

export const MOST_KEPT = 100;

/** A dungeon that this browser made, playable or not yet. */
export interface Kept {
  readonly id: string;
  readonly dungeon: Dungeon;
}

function readKept(item: unknown): Kept[] {
  if (typeof item !== "object" || item === null || !("id" in item && "dungeon" in item)) return [];
  const { data: dungeon } = dungeonShape.safeParse(item.dungeon);
  if (!dungeon || dungeonProblems(dungeon).some(({ kind }) => kind === "unreadable")) return [];
  return [{ id: String(item.id), dungeon }];
}

/** The latest first. */
export const shelf = storedSignal<readonly Kept[]>("dungeons", (stored) =>
  Array.isArray(stored) ? stored.flatMap(readKept) : [],
);

export const newShelfId = (): string => crypto.getRandomValues(new Uint32Array(1)).join();

/** False if the shelf is full: nothing is ever pushed off it. */
export function keep(id: string, dungeon: Dungeon): boolean {
  const others = shelf.value.filter((kept) => kept.id !== id);
  if (others.length >= MOST_KEPT) return false;
  shelf.value = [{ id, dungeon }, ...others];
  return true;
}

export function discard(id: string): void {
  shelf.value = shelf.value.filter((kept) => kept.id !== id);
}

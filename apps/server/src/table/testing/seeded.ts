import { createHash } from "node:crypto";
import { isPlayerInput, type PlayerInput } from "@dungeonpig/protocol";
import { type Dungeon, parseInput, seededRandom } from "@dungeonpig/rules";
import type { Change } from "../../storage/store.ts";
import { documentChange, freshDice, newTableChanges } from "../state/documents.ts";

/** A new table whose first match is the same every time, as long as no browser adds its bytes. */
export function seededTableChanges(seed: number): Change[] {
  const dice = documentChange("nextDice", freshDice(createHash("sha256").update(`${seed}`).digest("hex")));
  return newTableChanges().map((change) =>
    change.kind === "document" && change.key === "nextDice" ? dice : change,
  );
}

/** Stands in for `crypto.getRandomValues`, from which the dice of later matches come. */
export function seededRandomValues(seed: number) {
  const random = seededRandom(seed);
  return <Bytes>(bytes: Bytes): Bytes => {
    if (bytes instanceof Uint8Array) bytes.set(bytes.map(() => random(256)));
    return bytes;
  };
}

export function playerInput(text: string): PlayerInput {
  const input = parseInput(text);
  if (!input || !isPlayerInput(input)) throw new Error(`No player can send "${text}"`);
  return input;
}

/** A dungeon of these rows, whose open places are filled from `pool`. */
export const dungeonOf = (rooms: string[], pool: Dungeon["pool"] = []): Dungeon => ({
  name: "Cellar",
  rooms,
  always: [],
  pool,
  partyRooms: false,
  house: {},
});

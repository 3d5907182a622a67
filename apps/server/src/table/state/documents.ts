import { BOT_LEVELS, optionsShape } from "@dungeonpig/protocol";
import { commitmentOf, newSecret } from "@dungeonpig/record";
import { HERO_IDS, TEAMS } from "@dungeonpig/rules";
import * as z from "zod/mini";
import type { Change } from "../../storage/store.ts";

const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));
const personId = z.string();

/** Each field is stored as a document of its own, under its name, whenever it is replaced. */
export const documentsShape = z.object({
  options: optionsShape,
  seats: list(
    z.object({
      hero: z.enum(HERO_IDS),
      team: z.enum(TEAMS),
      owner: z.nullable(personId),
      name: z.string(),
      bot: z.nullable(z.enum(BOT_LEVELS)),
      gentle: z.boolean(),
    }),
  ),
  /** `firstEntry` is the table's entry number before the entries of the match in hand. */
  progress: z.object({ inLobby: z.boolean(), matchesBegun: z.int(), firstEntry: z.int() }),
  series: z.object({ red: z.int(), blue: z.int() }),
  /** What the next match's dice will come from. */
  nextDice: z.object({
    secret: z.string(),
    commitment: z.string(),
    contributions: list(z.object({ person: personId, bytes: z.string() })),
  }),
  host: z.object({ owner: z.nullable(personId), standIn: z.nullable(personId) }),
  door: z.object({ closed: z.boolean(), spectatorsSilenced: z.boolean(), admitted: z.int() }),
  /** The hashed secrets of those who were removed. */
  removed: list(z.string()),
  /** Saved now and then during a slow turn, so that an input needs no second write. */
  clock: z.nullable(z.object({ turn: z.string(), leftMs: z.number() })),
});
export type Documents = Readonly<z.infer<typeof documentsShape>>;

export const personShape = z.object({
  id: personId,
  secretHash: z.string(),
  name: z.string(),
  invited: z.boolean(),
  askingToPlay: z.boolean(),
  playsNext: z.boolean(),
  keen: z.boolean(),
  claims: z.nullable(personId),
  /** Teams on which they held a seat earlier in this match, and whose secrets they may remember. */
  formerTeams: list(z.enum(TEAMS)),
});
export type Person = Readonly<z.infer<typeof personShape>>;

export const PERSON_PREFIX = "person/";
export const PARTY_PREFIX = "party/";

export const documentChange = (key: string, value: unknown): Change => ({
  kind: "document",
  key,
  value: value === null ? null : JSON.stringify(value),
});

/** The parser's own error would quote the text, and so might carry a secret or some chat into the log. */
export function parseStored(name: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`${name} is not JSON`);
  }
}

export function freshDice(secret = newSecret()): Documents["nextDice"] {
  return { secret, commitment: commitmentOf(secret), contributions: [] };
}

export const NO_WINS: Documents["series"] = { red: 0, blue: 0 };

/** What a new table is created with. */
export function newTableChanges(): Change[] {
  const documents: Documents = {
    options: { dungeon: "corners", party: "screen", firstTo: 2, clock: 0, wwp: "win", starter: null },
    seats: [],
    progress: { inLobby: true, matchesBegun: 0, firstEntry: 0 },
    series: NO_WINS,
    nextDice: freshDice(),
    host: { owner: null, standIn: null },
    door: { closed: false, spectatorsSilenced: false, admitted: 0 },
    removed: [],
    clock: null,
  };
  return Object.entries(documents).map(([key, value]) => documentChange(key, value));
}

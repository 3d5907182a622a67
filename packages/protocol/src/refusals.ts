import { PARTY_REFUSALS } from "./party/index.ts";

/** Why a visitor is not let in. */
export const DOOR_REFUSALS = ["tableClosed", "tableFull", "removed", "storageAway", "tableBroken"] as const;
export type DoorRefusal = (typeof DOOR_REFUSALS)[number];

/** Why a message changed nothing. The text package has a sentence for each. */
export const REFUSALS = [
  ...DOOR_REFUSALS,
  // The message itself
  "malformed",
  "unknownType",
  "tooLong",
  "badText",
  "tooFast",
  // Who asks, and when
  "hostOnly",
  "playersOnly",
  "watchOnly",
  "matchInProgress",
  "noMatch",
  "matchNotOver",
  // Seats and people
  "noSuchSeat",
  "noSuchPerson",
  "notYourSeat",
  "heroTaken",
  "seatsFull",
  "teamEmpty",
  "otherTeam",
  "playerPresent",
  "notGoneYet",
  "alreadyPlaying",
  "noClaim",
  "cannotRemove",
  // Options
  "badDungeon",
  // Play
  "stale",
  "illegal",
  "playHeld",
  "matchTooLong",
  "noTakeBack",
  "noHint",
  ...PARTY_REFUSALS,
] as const;
export type Refusal = (typeof REFUSALS)[number];

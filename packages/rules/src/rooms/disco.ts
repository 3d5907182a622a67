import type { RoomCard } from "../cards.ts";

/** Everyone in the Disco Inferno must dance. */
export const disco: RoomCard = { id: "disco", duty: "dance" };

import { randomInt } from "node:crypto";
import type { PartyFactory } from "../ports.ts";
import { TableParty } from "./party.ts";

export const createParty: PartyFactory = (saved) => new TableParty(saved, randomInt);

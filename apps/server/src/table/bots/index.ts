import type { Thinker } from "../../bots/pool.ts";
import type { BotDriverFactory } from "../ports.ts";
import { Driver } from "./driver.ts";

export const botDriver =
  (thinker: Thinker): BotDriverFactory =>
  (table) =>
    new Driver(table, thinker);

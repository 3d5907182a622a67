import type { Text } from "../en/index.ts";

export const refusals: Text["refusals"] = {};

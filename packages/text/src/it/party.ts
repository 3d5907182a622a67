import type { Text } from "../en/index.ts";

export const party: Text["party"] = {};

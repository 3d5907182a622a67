import type { Text } from "../en/index.ts";

export const rulebook: Text["rulebook"] = {};

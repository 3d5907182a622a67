import type { Text } from "../en/index.ts";

export const talk: Text["talk"] = {};

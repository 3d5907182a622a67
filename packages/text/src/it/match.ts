import type { Text } from "../en/index.ts";

export const match: Text["match"] = {};

import type { Text } from "../en/index.ts";

export const table: Text["table"] = {};

import type { Text } from "../en/index.ts";

export const events: Text["events"] = {};

import type { Text } from "../en/index.ts";

export const after: Text["after"] = {};

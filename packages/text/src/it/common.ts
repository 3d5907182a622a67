import type { Text } from "../en/index.ts";

export const common: Text["common"] = {};

import type { Text } from "../en/index.ts";

export const home: Text["home"] = {};

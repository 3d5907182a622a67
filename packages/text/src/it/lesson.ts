import type { Text } from "../en/index.ts";

export const lesson: Text["lesson"] = {};

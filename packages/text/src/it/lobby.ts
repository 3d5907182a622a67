import type { Text } from "../en/index.ts";

export const lobby: Text["lobby"] = {};

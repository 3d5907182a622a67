import type { Text } from "../en/index.ts";

export const editor: Text["editor"] = {};

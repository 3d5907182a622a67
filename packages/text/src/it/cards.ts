import type { Text } from "../en/index.ts";

export const cards: Text["cards"] = {};

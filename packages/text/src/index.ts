export type { Text } from "./en/index.ts";
export * from "./language.ts";

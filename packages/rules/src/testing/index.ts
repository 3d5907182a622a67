export * from "./mangle.ts";
export * from "./random-match.ts";

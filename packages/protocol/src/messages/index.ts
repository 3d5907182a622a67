export * from "./convert.ts";
export * from "./parse.ts";
export * from "./text.ts";

export * from "./convert.ts";
export * from "./parse.ts";
export { optionsShape } from "./table.ts";
export * from "./text.ts";

export * from "./convert.ts";
export { inputMessages } from "./inputs.ts";
export * from "./parse.ts";
export { optionsShape, tableMessages } from "./table.ts";
export * from "./text.ts";

export { StateReader, type Synced } from "./reader.ts";
export type { TableState } from "./state.ts";
export { StateWriter } from "./writer.ts";

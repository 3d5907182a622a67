export { openTable } from "./live-table.ts";
export { TableBroken } from "./runner.ts";
export { newTableChanges } from "./state/documents.ts";
export { recordOf } from "./state/match-log.ts";

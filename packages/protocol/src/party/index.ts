export * from "./dares/dance.ts";
export * from "./dares/judge.ts";
export * from "./dares/nose.ts";
export type * from "./dares/standing.ts";
export * from "./limits.ts";
export * from "./messages.ts";
export * from "./refusals.ts";
export * from "./talk.ts";
export * from "./view.ts";

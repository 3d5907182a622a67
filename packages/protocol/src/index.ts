export * from "./codes.ts";
export * from "./http.ts";
export * from "./limits.ts";
export * from "./messages/index.ts";
export * from "./notices.ts";
export * from "./party/index.ts";
export * from "./refusals.ts";
export * from "./view.ts";

export * from "./choose.ts";
export * from "./levels.ts";
export * from "./trials/rate.ts";
export * from "./trials/tally.ts";
export * from "./trials/trial.ts";

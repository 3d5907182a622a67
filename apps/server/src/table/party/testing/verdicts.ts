import type { MatchView } from "@dungeonpig/protocol";

/** The inputs of a match that only the table can play. */
export const verdictsIn = (match: MatchView): string[] =>
  match.steps.flatMap((step) => /^\w+ (?:breach|joke) \w+/.exec(step) ?? []);

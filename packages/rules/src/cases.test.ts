import { describe, expect, test } from "vitest";
import { runScenario } from "./index.ts";
import { readCases } from "./testing/cases.ts";

describe.each(["scenarios", "matches", "house"])("%s.jsonl", (file) => {
  test.each(readCases(file))("$name", (scenario) => {
    expect(runScenario(scenario)).toStrictEqual(scenario.answer);
  });
});

describe("malformed.jsonl", () => {
  test.each(readCases("malformed"))("$name", (scenario) => {
    expect(runScenario(scenario).error.toLowerCase()).toContain(scenario.mentions.toLowerCase());
  });
});

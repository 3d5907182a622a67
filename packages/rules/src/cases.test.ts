import { describe, expect, test } from "vitest";
import { NotationError, runScenario } from "./index.ts";
import { readCases } from "./testing/cases.ts";

describe.each(["scenarios", "matches", "house"])("%s.jsonl", (file) => {
  test.each(readCases(file))("$name", (scenario) => {
    expect(runScenario(scenario)).toStrictEqual(scenario.answer);
  });
});

describe("malformed.jsonl", () => {
  test.each(readCases("malformed"))("$name", (scenario) => {
    expect(() => runScenario(scenario)).toThrow(NotationError);
    expect(() => runScenario(scenario)).toThrow(new RegExp(scenario.mentions, "i"));
  });
});

import { readFileSync } from "node:fs";
import { HTTP_ERRORS, MESSAGE_TYPES } from "@dungeonpig/protocol";
import { StateWriter } from "@dungeonpig/protocol/schema";
import { expect, test } from "vitest";

const doc = readFileSync(new URL("../../docs/protocol.md", import.meta.url), "utf8");
const { state } = new StateWriter();

test.each([
  ["message", MESSAGE_TYPES],
  ["HTTP error", Object.keys(HTTP_ERRORS)],
  ["field of the state", Object.keys(state).filter((field) => !field.startsWith("_"))],
  ["field of the match", Object.keys(state.match).filter((field) => !field.startsWith("_"))],
])("the protocol's page names every %s", (_, names) => {
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !doc.includes(`\`${name}\``))).toEqual([]);
});

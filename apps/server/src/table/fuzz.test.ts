import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { tableMessages } from "@dungeonpig/protocol";
import { expect, test } from "vitest";

const FUZZER = fileURLToPath(new URL("./testing/fuzz.ts", import.meta.url));

test("no stream of messages crashes or hangs a table, changes it by a refusal, or breaks a promise of its", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=128", "--import", "tsx", FUZZER, "1", "15000"],
    { encoding: "utf8", timeout: 170_000 },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  // A fuzzer that never got past the first check would prove nothing.
  const accepted = Object.keys(JSON.parse(stdout));
  expect(accepted).toEqual(expect.arrayContaining([...Object.keys(tableMessages), "move", "grab", "say"]));
}, 180_000);

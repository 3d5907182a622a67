import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("a locked room holds its locker in, but not his hex", () => {
  const after = arrange({ rooms: dungeonWith("?gel", "armoured"), red: "sotus c1", play: ["sotus lock"] });
  expect(after.legal).toEqual(["sotus end", "sotus hex prince"]);
});

test("the lock opens as its locker's turn starts, even a lost one", () => {
  const after = arrange({
    rooms: dungeonWith("armoured"),
    red: "george a1",
    blue: "prince e2 dazed, sotus e2",
    lockedBy: "prince",
    play: ["george end"],
  });
  expect(after.lockedBy).toBeUndefined();
  expect(after.turn.hero).toBe("sotus");
});

import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("the first to fail the Arrow Storm is mocked and knocked out", () => {
  const after = arrange({
    rooms: dungeonWith("?arrows"),
    red: "george a2",
    play: ["george move b2"],
    dice: [5],
  });
  expect(after.george).toMatchObject({ at: "a2", is: ["dazed", "mocked"] });
});

test("a move shows the risk only while the trap is unsprung", () => {
  const risk = (card) =>
    arrange({ rooms: dungeonWith(card), red: "george a2" }).prospect("george move b2").risk;
  expect(risk("?arrows").faces).toEqual([1, 2, 3, 4]);
  expect(risk("arrows")).toBeNull();
});

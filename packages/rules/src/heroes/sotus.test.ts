import { expect, test } from "vitest";
import { peeksOf, viewOf } from "../index.ts";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("a peek shows the card to Sotus-Kos's team and to nobody else", () => {
  const after = arrange({ rooms: dungeonWith("?gel"), red: "sotus a2", play: ["sotus peek b2"] });
  expect(viewOf(after.match, ["red"]).cards).toContain("gel");
  expect(viewOf(after.match, ["blue"]).cards).not.toContain("gel");
  expect(viewOf(after.match, []).cards).not.toContain("gel");
  expect(peeksOf(after.match, "red")).toEqual({ b2: "gel" });
});

test("a card that turns up is no longer a secret", () => {
  const after = arrange({
    rooms: dungeonWith("?disco"),
    red: "sotus a2",
    play: ["sotus peek b2", "sotus move b2"],
  });
  expect(peeksOf(after.match, "red")).toEqual({});
});

test("a hexed hero who has since caught a pig has no action, and the turn passes", () => {
  const after = arrange({
    red: "sotus a2, george a2",
    blue: "prince d2 hexed carries:pig1, ingord e2",
    pigs: "plain d2",
    turn: { hero: "george", actions: 2 },
    play: ["george end"],
  });
  expect(after.turn).toEqual({ hero: "ingord", actions: 2 });
  expect(after.prince.is).toEqual([]);
});

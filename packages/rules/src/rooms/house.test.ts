import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("a forfeit's question names the house room that set it", () => {
  const after = arrange({
    red: "george a2",
    play: ["george move b2"],
    options: {
      party: true,
      house: { empty: { name: "Kennel", text: "Bark!", who: "anyone", effect: "forfeit" } },
    },
  });
  expect(after.match.questions).toEqual([{ kind: "joke", hero: "george", forfeit: "empty" }]);
});

test("a move shows a house room's test while it can still strike", () => {
  const risk = (who) =>
    arrange({
      red: "george a2",
      options: { house: { empty: { name: "Beam", who, test: "grab", effect: "drop" } } },
    }).prospect("george move b2").risk;
  expect(risk("anyone").faces).toEqual([1, 2, 3]);
  expect(risk("first")).toBeNull();
});

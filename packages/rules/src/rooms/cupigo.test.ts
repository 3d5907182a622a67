import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("an opponent who is a pig can be chosen, and nothing else is legal meanwhile", () => {
  const after = arrange({
    rooms: dungeonWith("cupigo"),
    red: "george a2",
    play: ["george move b2"],
    blue: "prince e2 pig, sotus e2",
  });
  expect(after.legal).toEqual(["george love prince", "george love sotus"]);
});

test("a lover may attack anyone but the beloved", () => {
  const after = arrange({ red: "george b2 loves:prince", blue: "prince b2, sotus b2" });
  expect(after.offers("attack")).toEqual(["sotus"]);
});

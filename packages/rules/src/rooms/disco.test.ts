import { expect, test } from "vitest";
import { arrange, dungeonWith } from "../testing/arrange.ts";

test("only heroes in the Disco owe a dance, and not the dazed or the pigs", () => {
  const after = arrange({
    rooms: dungeonWith("disco"),
    red: "george b2, sotus a2",
    blue: "prince b2 dazed, ingord b2 pig",
    options: { party: true },
  });
  expect(after.legal.filter((input) => input.includes("breach"))).toEqual(["george breach dance"]);
});

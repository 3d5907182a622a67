import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("a flying pig is caught on a 1, whatever the hero's Grab, and on 1 to 3 by Arbre Magik", () => {
  const faces = (id) =>
    arrange({ red: `${id} b2`, pigs: "flying b2" }).prospect(`${id} grab pig1`).dice[0].faces;
  expect(faces("ingord")).toEqual([1]);
  expect(faces("arbre")).toEqual([1, 2, 3]);
});

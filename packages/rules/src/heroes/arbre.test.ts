import { expect, test } from "vitest";
import { arrange } from "../testing/arrange.ts";

test("Arbre Magik moves once, and may still throw", () => {
  const after = arrange({ red: "arbre a2", pigs: "plain a1", play: ["arbre move a1"] });
  expect(after.offers("move")).toEqual([]);
  expect(after.offers("throw")).toContain("pig1 e1");
});

test("a throw stops at a gap", () => {
  const after = arrange({
    rooms: ["red-base ?gel . empty", "central empty empty blue-base"],
    red: "arbre a1",
    blue: "prince d2",
    pigs: "plain a1",
  });
  expect(after.offers("throw")).toEqual(["pig1 a2", "pig1 b1"]);
});

test("his own pig, thrown into his Base, lands loose and wins nothing", () => {
  const after = arrange({ red: "arbre c2 carries:pig1", pigs: "plain c2", play: ["arbre throw pig1 a2"] });
  expect(after.pig1.at).toBe("a2");
  expect(after.arbre.carries).toBeUndefined();
  expect(after.winner).toBeUndefined();
});

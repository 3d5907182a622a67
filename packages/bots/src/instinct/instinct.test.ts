import { describe, expect, test } from "vitest";
import { CARRYING, choicesOf } from "../testing/scenes.ts";

const HALL = ["red-base empty central empty blue-base"];
const hallWith = (room) => [`red-base ${room} central empty blue-base`];

const SURE_THINGS = {
  "carries the pig into the goal": [
    { rooms: HALL, heroes: ["george red b1", "prince blue b1"], pig: "b1", more: { george: CARRYING } },
    "george move a1",
  ],
  "carries the pig to the WWP once the goal has moved": [
    {
      rooms: ["red-base central wwp blue-base"],
      heroes: ["george red b1", "prince blue d1"],
      pig: "b1",
      more: { george: CARRYING },
      wwp: "red",
    },
    "george move c1",
  ],
  "shoves a friend who carries the pig home": [
    {
      rooms: HALL,
      heroes: ["rudolph red c1", "prince blue e1", "ingord red b1"],
      pig: "b1",
      more: { ingord: CARRYING },
      play: ["rudolph move b1"],
    },
    "rudolph shove ingord a1",
  ],
  "throws a friend who carries the pig home": [
    {
      rooms: HALL,
      heroes: ["arbre red d1", "prince blue e1", "ingord red d1"],
      pig: "d1",
      more: { ingord: CARRYING },
    },
    "arbre throw ingord a1",
  ],
  "pulls a friend who carries the pig out of the Gel and home": [
    {
      rooms: hallWith("gel"),
      heroes: ["george red a1", "prince blue e1", "ingord red b1"],
      pig: "b1",
      more: { ingord: { ...CARRYING, is: ["stuck"] } },
    },
    "george pull ingord",
  ],
};

const GOOD_SENSE = {
  "walks towards the pig": [
    { rooms: HALL, heroes: ["george red b1", "prince blue e1"], pig: "d1" },
    "george move c1",
  ],
  "grabs a loose pig": [
    { rooms: HALL, heroes: ["george red b1", "prince blue e1"], pig: "b1" },
    "george grab pig1",
  ],
  "hits a carrier who is about to win": [
    { rooms: HALL, heroes: ["george red d1", "prince blue d1"], pig: "d1", more: { prince: CARRYING } },
    "george attack prince",
  ],
  "shoots a carrier from afar": [
    { rooms: HALL, heroes: ["silvana red a1", "prince blue d1"], pig: "d1", more: { prince: CARRYING } },
    "silvana attack prince",
  ],
  "hits a carrier through the Rage Totem's door": [
    {
      rooms: ["red-base central totem empty blue-base"],
      heroes: ["george red c1", "prince blue d1"],
      pig: "d1",
      actions: 1,
      more: { prince: CARRYING },
    },
    "george attack prince",
  ],
  "peeks before anything else": [
    { rooms: hallWith("?pit"), heroes: ["sotus red a1", "george blue e1"], pig: "c1" },
    "sotus peek b1",
  ],
};

const TRICKS = {
  "shines the Acorn at a carrier who is out of reach": [
    {
      rooms: ["red-base acorn central empty empty blue-base"],
      heroes: ["george red b1", "rudolph blue e1"],
      pig: "e1",
      more: { rudolph: CARRYING },
    },
    "george shine pig1 d1",
  ],
  "locks a carrier in": [
    {
      rooms: ["red-base central armoured blue-base"],
      heroes: ["george red b1", "prince blue c1"],
      pig: "c1",
      actions: 1,
      more: { prince: CARRYING },
      play: ["george move c1"],
    },
    "george lock",
  ],
  "throws a carrier away from their goal": [
    {
      rooms: HALL,
      heroes: ["arbre red d1", "ingord blue d1"],
      pig: "d1",
      actions: 1,
      more: { ingord: CARRYING },
    },
    expect.stringMatching(/arbre throw ingord [ab]1/),
  ],
  "lures the pig into the goal, where a friend waits": [
    { rooms: hallWith("gel"), heroes: ["ingord red a1", "prince blue e1", "george red a1"], pig: "b1" },
    "ingord lure pig1 a1",
  ],
};

describe.each(["easy", "normal", "hard"])("%s", (level) => {
  test.each(Object.entries(SURE_THINGS))("always %s", (_, [sketch, input]) => {
    expect(choicesOf(level, sketch)).toEqual([input]);
  });

  test.each(Object.entries(TRICKS))("sometimes %s", (_, [sketch, input]) => {
    expect(choicesOf(level, sketch)).toContainEqual(input);
  });

  test("dares the Gel when there is no other way to the pig", () => {
    const sketch = {
      rooms: hallWith("gel"),
      heroes: ["george red a1", "prince blue e1"],
      pig: "c1",
      asleep: true,
    };
    expect(choicesOf(level, sketch)).toContain("george move b1");
  });
});

describe.each(["normal", "hard"])("%s", (level) => {
  test.each(Object.entries(GOOD_SENSE))("%s", (_, [sketch, input]) => {
    expect(choicesOf(level, sketch)).toEqual([input]);
  });
});

test("a drunk carrier staggers on, and does not stand there hexing", () => {
  const more = { sotus: { ...CARRYING, is: ["drunk"] } };
  const sketch = { rooms: HALL, heroes: ["sotus red b1", "george blue e1"], pig: "b1", actions: 1, more };
  expect(choicesOf("hard", { ...sketch, playouts: 0 })).toEqual(["sotus stagger"]);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { LAUNCHER } from "../../scripts/layout.ts";
import { runCommand } from "../support/server.ts";

const scenario = (rooms, more = {}) =>
  JSON.stringify({
    position: {
      rooms,
      heroes: [
        { id: "george", team: "red", at: "a1" },
        { id: "prince", team: "blue", at: "c3" },
      ],
      pigs: [{ id: "pig1", form: "plain", at: "b2" }],
      asleep: true,
      turn: { hero: "george", actions: 2 },
    },
    ...more,
  });
const withCards = (b1, a2) => [`red-base ?${b1} ?pit`, `?${a2} central ?pub`, "?acorn ?totem blue-base"];
const answersOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("suggest", () => {
  test.each(["easy", "normal", "hard"])("%s chooses the same wherever the unseen Gel lies", (level) => {
    const input = [withCards("gel", "empty"), withCards("empty", "gel"), withCards("gel", "empty")]
      .map((rooms) => scenario(rooms))
      .join("\n");
    const [first, ...others] = answersOf(runCommand(["suggest", "--level", level, "--seed", "7"], { input }));
    expect(first).toEqual({ input: expect.stringMatching(/^george move (b1|a2)$/) });
    expect(others).toEqual([first, first]);
  });

  test("it answers for whoever must act after the play, names what is wrong, and goes on", () => {
    const rooms = withCards("gel", "empty");
    const input = [
      scenario(rooms, { play: ["george lock"] }),
      "{}",
      scenario(rooms, { play: ["george end"] }),
    ].join("\r\n");
    const result = runCommand(["suggest", "--level", "normal"], { input });
    expect(answersOf(result)).toEqual([
      { error: expect.stringMatching(/line 1.*george lock.*not legal/) },
      { error: expect.stringMatching(/line 2.*position/) },
      { input: expect.stringMatching(/^prince move/) },
    ]);
    expect(result.status).toBe(1);
  });

  test("it answers a line before the next is written", async () => {
    const child = spawn(process.execPath, [LAUNCHER, "suggest", "--level", "easy", "--seed", "0"]);
    child.stdin.write(`${scenario(withCards("gel", "empty"))}\n`);
    const [answer] = await once(child.stdout, "data");
    child.stdin.end();
    expect(JSON.parse(answer)).toHaveProperty("input");
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

describe("simulate", () => {
  test("its figures do not depend on the number of threads, and a pipe gets no progress bar", () => {
    const run = (threads) =>
      runCommand([
        "simulate",
        "small",
        "--levels",
        "normal,easy",
        "--matches",
        "300",
        "--json",
        "--threads",
        threads,
      ]);
    const result = run("2");
    expect(result).toEqual({ ...run("1"), status: 0, stderr: "" });
    const { sides, draws } = JSON.parse(result.stdout);
    expect(sides[0].wins + sides[1].wins + draws).toBe(300);
    expect(sides[0].low).toBeGreaterThan(sides[1].high);
  });

  test("it plays a dungeon file with a house room, and prints a table", () => {
    const house = { empty: { name: "Banana Peel", who: "anyone", test: "toughness", effect: "drop" } };
    const input = JSON.stringify({
      format: 1,
      name: "Cellar",
      rooms: ["red-base ?empty central ? blue-base"],
      always: [],
      pool: ["gel"],
      house,
    });
    const { stdout } = runCommand(["simulate", "-", "--heroes", "george+sotus,1", "--matches", "20"], {
      input,
    });
    expect(stdout).toContain("Dungeon: Cellar. Matches: 20.");
    expect(stdout).toMatch(/normal \(george, sotus\) +\d+ +20 +[\d.]+% +[\d.]+% to [\d.]+%/);
  });

  test("a name that is no dungeon gets one line that lists the presets", () => {
    expect(runCommand(["simulate", "nowhere"])).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^dungeonpig: nowhere .*corners.*\n$/),
    });
  });
});

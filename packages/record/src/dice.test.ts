import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { PRESETS, writeRows } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { commitmentOf, dealMatch, seedOf, streamOf } from "./index.ts";

const secret = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte)).toString("hex");
const contributions = ["11".repeat(16), "22".repeat(16)];

/** The derivation as docs/dice.md words it, on Node's own crypto. */
function strangersStream(name) {
  const seed = createHmac("sha256", Buffer.from(secret, "hex"))
    .update(contributions.join(""), "hex")
    .digest();
  let counter = 0;
  return (n) => {
    for (;;) {
      const x = createHmac("sha256", seed).update(`${name}:${counter++}`).digest().readUInt32BE(0);
      if (x < 2 ** 32 - (2 ** 32 % n)) return x % n;
    }
  };
}

test("the commitment is the SHA-256 of the secret's bytes", () => {
  expect(commitmentOf(secret)).toBe(createHash("sha256").update(secret, "hex").digest("hex"));
});

// Nearly half of all numbers are thrown away under the second bound, so it exercises the guard against bias.
test.each([6, 2 ** 31 + 1])("a stream below %i is what a stranger's checker gets", (bound) => {
  const take = (stream) => Array.from({ length: 50 }, () => stream(bound));
  expect(take(streamOf(seedOf(secret, contributions), "dice"))).toEqual(take(strangersStream("dice")));
});

test("the worked example in the docs is what the code gives", () => {
  const seats = [
    { id: "george", team: "red" },
    { id: "prince", team: "blue" },
  ];
  const options = { party: false, wwp: "win", rounds: 50 };
  const { match, chance } = dealMatch({
    secret,
    contributions,
    dungeon: PRESETS.small,
    seats,
    starter: null,
    options,
  });
  const doc = readFileSync(new URL("../../../docs/dice.md", import.meta.url), "utf8");
  const dice = Array.from({ length: 8 }, () => chance.roll()).join(" ");
  const seed = Buffer.from(seedOf(secret, contributions)).toString("hex");
  for (const fact of [
    secret,
    commitmentOf(secret),
    seed,
    ...writeRows(match),
    dice,
    `\`${match.turn.hero}\` starts`,
    `draw is \`${chance.draw(match.deck)}\``,
  ]) {
    expect(doc).toContain(fact);
  }
});

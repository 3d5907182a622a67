import { type DareView, LIMITS, QUIET_PARTY } from "@dungeonpig/protocol";
import { parseCell } from "@dungeonpig/rules";
import { describe, expect, test } from "vitest";
import { partyThat } from "../testing/rig.ts";
import { duel, lobby } from "../testing/scenes.ts";
import { dungeonOf, playerInput } from "../testing/seeded.ts";

describe("an input", () => {
  test("it is stored by one insert, and only then announced", async () => {
    const { rig, ada } = await duel();
    const { journal, heard } = rig.awake;
    const before = rig.view;
    heard.length = journal.writes.length = 0;
    const release = journal.stall();
    const played = ada.play("sotus end");
    await rig.wait(1000);
    expect(rig.view).toBe(before);
    expect(heard).toEqual([]);
    release();
    await played;
    expect(journal.writes).toMatchObject([[{ kind: "entry", match: 1, index: 0 }]]);
    expect(heard).toMatchObject([{ kind: "changed", view: { entry: before.entry + 1 } }]);
    expect(before.match?.now.turn.hero).toBe("sotus");
  });

  test("what it did not change keeps its identity", async () => {
    const { rig, ada } = await duel();
    const { view, secrets } = rig.table;
    await ada.play("sotus end");
    for (const part of ["people", "seats", "options", "series"] as const)
      expect(rig.view[part]).toBe(view[part]);
    expect(rig.match.opening).toBe(view.match?.opening);
    expect(rig.table.secrets).toBe(secrets);
    const { match } = rig;
    await ada.do({ type: "name", name: "Adele" });
    expect(rig.match).toBe(match);
  });

  test("sent twice at once it is played once, and sent late it is not played in a later position", async () => {
    const { rig, ada, bo } = await duel();
    const { entry } = rig.view;
    expect(await Promise.all([ada.try("sotus end"), ada.try("sotus end")])).toEqual([undefined, "stale"]);
    await bo.play("george end");
    expect(await ada.try("sotus end", entry)).toBe("stale");
    expect(rig.match.steps).toHaveLength(2);
  });

  test("one that is early, illegal or for somebody else's hero changes nothing", async () => {
    const { rig, ada, bo, cy } = await lobby();
    expect(await ada.try("sotus end")).toBe("no-match");
    await ada.do({ type: "start" });
    const before = rig.view;
    expect(await bo.try("george end")).toBe("illegal");
    expect(await ada.try("sotus move e1")).toBe("illegal");
    expect(await bo.try("sotus end")).toBe("not-your-seat");
    expect(await cy.try("sotus end")).toBe("not-your-seat");
    expect(rig.view).toBe(before);
  });

  test("the entry number rises through take-backs, rematches and the lobby, and not with seats", async () => {
    const { rig, ada } = await duel();
    const entries = [rig.view.entry];
    const steps = [
      () => ada.play("sotus end"),
      () => ada.takeBack(),
      ...(["abandon", "rematch", "abandon", "lobby", "start"] as const).map((type) => () => ada.do({ type })),
    ];
    for (const step of steps) {
      await step();
      entries.push(rig.view.entry);
    }
    expect(entries).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    await ada.do({ type: "seat", hero: "sotus", gentle: true });
    expect(rig.view.entry).toBe(8);
  });

  test("a peek reaches one team, and only that it happened is public", async () => {
    const { rig, ada } = await duel({ dungeon: dungeonOf(["? red-base central blue-base"], ["gel", "pub"]) });
    await ada.play("sotus peek a1");
    const a1 = parseCell("a1") ?? 0;
    const card = rig.table.secrets.red.peeks.a1;
    expect(["gel", "pub"]).toContain(card);
    expect(rig.table.secrets.blue.peeks).toEqual({});
    expect(rig.match.now.cards[a1]).toBeNull();
    expect(rig.match.steps.join()).not.toContain(card);
    expect(rig.awake.botTable.viewFor("red")?.cards[a1]).toBe(card);
    expect(rig.awake.botTable.viewFor("blue")?.cards[a1]).toBeNull();
  });

  test("it is refused while a dare runs, and so is a take-back", async () => {
    const dare: DareView = {
      id: 1,
      kind: "nose",
      hero: "sotus",
      gentle: false,
      byBot: false,
      cues: [],
      moves: [],
      stage: "ready",
    };
    const { ada } = await duel({}, { createParty: partyThat({ view: { ...QUIET_PARTY, dare } }) });
    expect(await ada.try("sotus end")).toBe("play-held");
    expect(await ada.takeBack()).toBe("play-held");
  });
});

describe("a take-back", () => {
  test("it undoes its owner's last input, even one that ended the turn, and outlasts a restart", async () => {
    const { rig, ada, bo } = await duel();
    const before = rig.match;
    await ada.play("sotus end");
    await rig.restart();
    expect(rig.match.takeBack).toBe("sotus");
    expect(await bo.takeBack()).toBe("not-your-seat");
    expect(await ada.takeBack()).toBeUndefined();
    expect(rig.match).toEqual(before);
    await rig.restart();
    expect(rig.match).toEqual(before);
  });

  test("it is too late once somebody has played since, even if they took that back", async () => {
    const { ada, bo } = await duel();
    await ada.play("sotus end");
    await bo.play("george end");
    expect(await ada.takeBack()).toBe("not-your-seat");
    expect(await bo.takeBack()).toBeUndefined();
    expect(await ada.takeBack()).toBe("no-take-back");
  });

  test.each([
    ["turned up a card", "sotus move a1"],
    ["peeked", "sotus peek a1"],
    ["woke the pig, which rolled to flee", "sotus move c1"],
  ])("it is refused for an input that %s, also after a restart", async (_, input) => {
    const { rig, ada } = await duel();
    await ada.play(input);
    expect(await ada.takeBack()).toBe("no-take-back");
    await rig.restart();
    expect(await ada.takeBack()).toBe("no-take-back");
  });

  test("it is refused for an input that began a dare, also after a restart", async () => {
    const { rig, ada } = await duel(
      {},
      { createParty: partyThat({ onStep: (table) => table.forbidTakeBack() }) },
    );
    const { entry } = rig.view;
    await ada.play("sotus end");
    await rig.restart();
    expect(rig.view.entry).toBe(entry + 1);
    expect(await ada.takeBack()).toBe("no-take-back");
  });

  test("it changes no later die", async () => {
    const [straight, hesitant] = [await duel(), await duel()];
    await straight.ada.play("sotus move c1");
    await hesitant.ada.play("sotus end");
    await hesitant.ada.takeBack();
    await hesitant.ada.play("sotus move c1");
    expect(hesitant.rig.match.steps).toEqual(straight.rig.match.steps);
  });

  test("there are only so many in a match, so that its log is bounded", async () => {
    const { rig, ada } = await duel();
    for (let count = 0; count < LIMITS.takeBacksPerMatch; count++) {
      await ada.play("sotus end");
      expect(await ada.takeBack()).toBeUndefined();
      await rig.wait(1000);
    }
    await ada.play("sotus end");
    expect(await ada.takeBack()).toBe("no-take-back");
  });
});

describe("bots", () => {
  test("a bot plays only while it has the seat, and its owner's own input takes the seat back", async () => {
    const { rig, ada } = await duel();
    const botPlays = (input: string, entry = rig.view.entry) =>
      rig.awake.botTable.play(playerInput(input), entry);
    expect(await botPlays("sotus end")).toBe("not-your-seat");
    await ada.do({ type: "handToBot", hero: "sotus" });
    expect(await botPlays("sotus end", 0)).toBe("stale");
    expect(await botPlays("sotus move c1")).toBeUndefined();
    await ada.play("sotus end");
    expect(rig.seat("sotus")?.bot).toBeNull();
  });

  test("no take-back is on offer after a bot's input", async () => {
    const { rig, ada } = await duel();
    await ada.do({ type: "handToBot", hero: "sotus" });
    await rig.awake.botTable.play(playerInput("sotus end"), rig.view.entry);
    expect(rig.match).toMatchObject({ steps: ["sotus end"], takeBack: null });
    expect(await ada.takeBack()).toBe("no-take-back");
  });

  test("a hint is only for the player to act, against bots alone", async () => {
    const { rig, ada, bo, cy } = await duel();
    const hint = { type: "hint", entry: rig.view.entry } as const;
    expect(await ada.ask(hint)).toBe("no-hint");
    await bo.do({ type: "stand" });
    expect(await cy.ask(hint)).toBe("not-your-seat");
    expect(await ada.ask({ ...hint, entry: 0 })).toBe("stale");
    await ada.do(hint);
    expect(rig.awake.bots.hint.mock.calls).toEqual([[ada.id, "red"]]);
  });
});

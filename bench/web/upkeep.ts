import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { atRest, countersOf } from "../../e2e/board/rest.ts";
import { button, reachSeq, takeOver } from "../../e2e/support/pages.ts";
import { playOne, seatedTable, sensibleChooser, syncAll } from "../../e2e/support/play.ts";
import { weighHeap } from "./heap.ts";

/** Longer than any animation that begins a turn. */
const SETTLE_MS = 6000;
const WATCHED_MS = 5000;

/** What is drawn while a page waits for its player: by the board, and by the browser for the page as a whole. */
export async function idleFrames(page: Page) {
  await sleep(SETTLE_MS);
  const browser = page.context().browser();
  const before = await countersOf(page);
  await browser?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await sleep(WATCHED_MS);
  const { traceEvents }: { traceEvents: { name: string }[] } = JSON.parse(
    String(await browser?.stopTracing()),
  );
  return {
    board: (await countersOf(page)).frames - before.frames,
    page: traceEvents.filter(({ name }) => name === "DrawFrame").length,
  };
}

/** The host's page after its first rematch and after its last, each time at the first turn. Every match is played out. */
export async function overRematches(page: Page, url: string, rematches: number) {
  const players = await seatedTable(
    url,
    (["red", "red", "blue", "red", "blue"] as const).map((team) => ({ team })),
  );
  // The host only watches, so the board holds the same picture whoever's turn comes first.
  await players[0].do({ type: "stand" });
  const devtools = await page.context().newCDPSession(page);
  const begin = async (name: string) => {
    await button(page, name).click();
    await reachSeq(page, 0);
    await syncAll(players);
  };
  const playAndRematch = async (pace: "watched" | "hurried") => {
    while (players[0].view.phase === "playing") {
      await playOne(players, sensibleChooser(players[0].view.entry));
      await reachSeq(page, players[0].match.steps.length);
      if (pace === "watched") await atRest(page);
    }
    await begin("Rematch");
  };
  const weigh = async () => {
    await sleep(SETTLE_MS);
    return { ...(await weighHeap(devtools)), textures: (await countersOf(page)).textures };
  };

  await takeOver(page, players[0]);
  await begin("Start");
  // A hurried page skips its animations. These two matches are shown in full, as people would see them.
  await playAndRematch("watched");
  const first = await weigh();
  for (let done = 2; done < rematches; done++) await playAndRematch("hurried");
  await playAndRematch("watched");
  const last = await weigh();
  await Promise.all(players.map((client) => client.leave()));
  return { first, last };
}

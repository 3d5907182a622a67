import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { button } from "../../e2e/support/pages.ts";

const QUIET_MS = 1500;

/** Counts every byte that a page receives over HTTP, headers included. */
async function meter(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const pending = new Set<string>();
  const total = { bytes: 0, files: 0 };
  devtools.on(
    "Network.requestWillBeSent",
    ({ requestId, request }) => request.url.startsWith("http") && pending.add(requestId),
  );
  devtools.on("Network.loadingFailed", ({ requestId }) => pending.delete(requestId));
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (!pending.delete(requestId) || encodedDataLength === 0) return;
    total.bytes += encodedDataLength;
    total.files++;
  });
  await devtools.send("Network.enable");
  return async function whenQuiet() {
    for (let files = -1; files !== total.files || pending.size > 0; await sleep(QUIET_MS))
      files = total.files;
    return { ...total };
  };
}

/** A first visit: the home page, then one click to a match against bots. The page is left at its first turn. */
export async function firstVisit(page: Page, url: string) {
  const whenQuiet = await meter(page);
  await page.goto(url);
  await button(page, "Play against bots").waitFor();
  const home = await whenQuiet();
  await button(page, "Play against bots").click();
  await page.locator("button[data-input]:enabled").first().waitFor();
  await page.waitForFunction(() => Reflect.get(globalThis, "dungeonpigBoard")?.frames > 0);
  return { home, firstTurn: await whenQuiet() };
}

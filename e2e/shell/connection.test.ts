import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { chromium, NETWORK_ERRORS, useBrowser } from "../support/browser.ts";
import { inputsOf, newTable, playNext, seqOf, sit, startDuel } from "../support/pages.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { startRelay } from "./support/relay.ts";

const NOTICED_WITHIN_MS = 15_000;
const BACK_WITHIN_MS = 5000;

const open = useBrowser();
let server: TestServer;

const signShows = (pages: Page[], state: "visible" | "hidden", timeout: number) =>
  Promise.all(pages.map((page) => page.getByText("Connection lost").waitFor({ state, timeout })));

async function matchUnderWay(url: string) {
  const [host, guest] = [
    await open({ allow: NETWORK_ERRORS }),
    await open({ allow: NETWORK_ERRORS, device: "phone" }),
  ];
  await startDuel(host, guest, url);
  await playNext([host, guest]);
  return [host, guest];
}

async function expectToPlayOn(pages: Page[]) {
  await signShows(pages, "hidden", BACK_WITHIN_MS);
  expect(await Promise.all(pages.map(seqOf))).toEqual([1, 1]);
  await playNext(pages);
  expect(await Promise.all(pages.map(seqOf))).toEqual([2, 2]);
}

describe.skipIf(!chromium)("a page's connection", () => {
  beforeAll(async () => {
    server = await startServer();
  });

  test("both pages play on by themselves within 5 s of a killed server's return", async () => {
    const pages = await matchUnderWay(server.url);
    await server.kill();
    await signShows(pages, "visible", NOTICED_WITHIN_MS);
    expect(await Promise.all(pages.map(inputsOf))).toEqual([[], []]);
    await server.restart();
    await expectToPlayOn(pages);
  });

  test("both pages notice a network that swallows traffic, and play on within 5 s of its return", async () => {
    const relay = await startRelay(server.port);
    const pages = await matchUnderWay(relay.url);
    relay.swallow(true);
    await signShows(pages, "visible", NOTICED_WITHIN_MS);
    expect(await Promise.all(pages.map(inputsOf))).toEqual([[], []]);
    // The hard case: the network returns while a request to rejoin hangs in it.
    await Promise.all(pages.map((page) => page.waitForRequest("**/api/join")));
    relay.swallow(false);
    await expectToPlayOn(pages);
  });

  test("a page from another build than its server's reloads itself, once, and keeps its seat", async () => {
    const page = await open({ allow: NETWORK_ERRORS });
    await newTable(page, server.url);
    await sit(page, "red");
    await page.route("**/api/join", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...(await response.json()), build: "newer" } });
    });
    let loads = 0;
    page.on("request", (request) => {
      if (request.isNavigationRequest()) loads++;
    });
    await page.reload();
    await page.getByRole("button", { name: "Just watch" }).waitFor();
    expect(loads).toBe(2);
  });
});

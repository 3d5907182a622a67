import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newCode, spellCode } from "@dungeonpig/protocol";
import Database from "libsql";
import { beforeAll, describe, expect, test } from "vitest";
import { caddy, startCaddy } from "../ops/support/caddy.ts";
import { createTable } from "../support/api.ts";
import { axeFindings, chromium, NETWORK_ERRORS, useBrowser } from "../support/browser.ts";
import { PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { openTable } from "../support/client.ts";
import { button, newTable, sit, watchLink } from "../support/pages.ts";
import { freePort, temporaryFolder } from "../support/processes.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { heading } from "./support/looks.ts";

const open = useBrowser();
let server: TestServer;

async function expiredCode() {
  const code = await createTable(server.url);
  const database = new Database(server.databaseUrl.replace("sqlite:", ""), { timeout: 5000 });
  database.prepare("update tables set used_at = 0 where code = ?").run(code);
  database.close();
  return code;
}

describe.skipIf(!chromium)("links", () => {
  beforeAll(async () => {
    server = await startServer();
  });

  test("a link that leads to no table says why, and offers a new one", async () => {
    const closed = await openTable(server.url);
    await closed.do({ type: "close", on: true });
    const page = await open({ device: "phone", allow: NETWORK_ERRORS });
    const cases = [
      [`t/${closed.code}`, "This table is closed"],
      [`t/${await expiredCode()}`, "This table has expired"],
      [`t/${newCode()}`, "No table has this code"],
      ["nowhere/at/all", "No such room"],
      [`t/${closed.code.slice(1)}`, "This link is mistyped"],
    ];
    for (const [path, title] of cases) {
      await page.goto(`${server.url}/${path}`);
      await heading(page, title).waitFor();
      expect(await button(page, "New table").count()).toBe(1);
    }
    expect(await axeFindings(page)).toEqual([]);
    await button(page, "New table").click();
    await button(page, "Join red").waitFor();
  });

  test("the home page takes a code however it is typed, and lists the table afterwards", async () => {
    const host = await openTable(server.url, "Ada");
    await host.do({ type: "sit", team: "red" });
    const page = await open();
    await page.goto(server.url);
    const box = page.getByRole("textbox", { name: "table code" });
    await box.fill("OINK42");
    await box.press("Enter");
    await page.getByText("not quite a code").waitFor();
    await box.fill(` ${spellCode(host.code).toLowerCase()} `);
    await box.press("Enter");
    await heading(page, "Ada's table").waitFor();
    expect(page.url()).toBe(`${server.url}/t/${host.code}`);

    await page.goBack();
    await page.getByRole("link", { name: "Go back Ada" }).waitFor();
    expect(await axeFindings(page)).toEqual([]);
    await host.until(
      (view) => [...view.people.values()].filter(({ presence }) => presence === "here").length === 1,
    );
  });

  test("the holder of the watch-only link sees the other link only once the host lets them in", async () => {
    const [host, watcher] = [await open(), await open({ stored: { name: "Nonna" } })];
    const link = await newTable(host, server.url);
    await host.getByText("works only on this computer").waitFor();
    await watcher.goto(await watchLink(host));
    await button(watcher, "Ask to play").click();
    await host.getByText("Nonna would like to play").waitFor();
    expect(await button(watcher, "Join red").count()).toBe(0);
    expect(await watcher.content()).not.toContain(link);
    await button(host, "Let them in").click();
    await button(watcher, "Just watch").waitFor();
    expect(await watcher.content()).toContain(link);
  });

  test.skipIf(!caddy)(
    "over plain HTTP and under a proxy's sub-path, links work and can be copied",
    async () => {
      const port = await freePort();
      const caddyfile = join(temporaryFolder(), "Caddyfile");
      writeFileSync(
        caddyfile,
        `:${port} {\n handle_path /games/pig/* {\n reverse_proxy 127.0.0.1:${server.port}\n }\n}`,
      );
      await startCaddy({}, caddyfile);
      const root = `http://${PLAIN_HTTP_HOST}:${port}/games/pig/`;

      const page = await open();
      const link = await newTable(page, root);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      expect([link, await watchLink(page)].map((url) => url.slice(0, -12))).toEqual([
        `${root}t/`,
        `${root}t/`,
      ]);
      expect(await page.getByText("works only on this computer").count()).toBe(0);
      await page.reload();
      await sit(page, "red");
      await button(page, "Copy link").click();
      await page.getByText("Copied!").waitFor();
      const chat = page.getByRole("textbox", { name: "Chat" });
      await chat.press("ControlOrMeta+V");
      expect(await chat.inputValue()).toBe(link);
      await page.getByRole("link", { name: "DungeonPig: home" }).click();
      await button(page, "New table").waitFor();
      expect(page.url()).toBe(root);
    },
  );
});

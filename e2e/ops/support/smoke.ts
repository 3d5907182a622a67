import { expect } from "vitest";
import { openTable } from "../../support/client.ts";

/** Checks that the site at this address, which ends in a slash, has its page, its script and its bots. */
export async function expectTheGameAt(site: string): Promise<void> {
  expect((await fetch(`${site}healthz`)).status).toBe(200);
  const host = await openTable(site.slice(0, -1));

  const link = `${site}t/${host.code}`;
  const page = await (await fetch(link)).text();
  const base = new URL(/<base href="([^"]*)/.exec(page)?.[1] ?? "", link);
  expect(base.href).toBe(site);
  const script = await fetch(new URL(/<script[^>]* src="([^"]*)/.exec(page)?.[1] ?? "", base));
  expect([script.status, script.headers.get("content-type")]).toEqual([
    200,
    expect.stringMatching(/javascript/),
  ]);

  await host.do({ type: "sit", team: "red" });
  await host.do({ type: "addBot", team: "blue", hero: "sotus", level: "hard" });
  await host.do({ type: "options", party: "off", starter: "sotus" });
  await host.do({ type: "start" });
  await host.until((view) => view.match?.steps.length);
  await host.leave();
}

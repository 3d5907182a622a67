import type { Page } from "playwright-core";

const STILL_FRAMES = 12;

export const countersOf = (page: Page): Promise<{ frames: number; textures: number; missing: number }> =>
  page.evaluate("({ ...dungeonpigBoard })");

/** Lets the browser show so many frames, whether or not the page draws in them. */
export const letFramesPass = (page: Page, count: number): Promise<void> =>
  page.evaluate(`(async () => {
    for (let passed = 0; passed < ${count}; passed++) await new Promise(requestAnimationFrame);
  })()`);

/** Waits until the board has all its pictures and has stopped drawing. */
export async function atRest(page: Page): Promise<void> {
  await page.locator("canvas").waitFor();
  for (let before = 0; ; ) {
    await letFramesPass(page, STILL_FRAMES);
    const { frames, missing } = await countersOf(page);
    if (frames > 0 && frames === before && missing === 0) return;
    before = frames;
  }
}

import { cellName, formatInput, type Input } from "@dungeonpig/rules";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { reachSeq, seqOf } from "../../support/pages.ts";

/** No figure ever stands in the top left of a card. */
export const CORNER = { position: { x: 8, y: 12 } };

export const cellOn = (page: Page, name: string): Locator =>
  page.getByRole("gridcell", { name: new RegExp(`^${name}:`) });

export const figureOn = (page: Page, id: string): Locator => page.locator(`[data-figure="${id}"]`);

/** Waits until the page has so many inputs, and skips whatever of them is still moving. */
export async function catchUp(page: Page, seq: number): Promise<void> {
  await reachSeq(page, seq);
  await page.keyboard.press("Escape");
  await page.locator(".action-bar:not(.early)").waitFor({ state: "attached" });
}

/** The words with which a spot's card offers an input: those of its button, without the room or the terms. */
export async function wordsFor(page: Page, input: Input): Promise<string> {
  const label = await page.locator(`[data-input="${formatInput(input)}"]`).getAttribute("aria-label");
  const twoSteps = "target" in input && "cell" in input;
  return label?.split(twoSteps ? / to [a-z]\d/ : ":")[0] ?? "";
}

/** Plays an input with no help from the action bar: by its figure or its room, and the card that may open. */
export async function playOnBoard(page: Page, input: Input, press: "click" | "tap"): Promise<void> {
  const seq = await seqOf(page);
  const words = await wordsFor(page, input);
  const room = "cell" in input && cellOn(page, cellName(input.cell));
  const figure = "target" in input ? input.target : !room && input.hero;
  const played = page.locator(`[data-seq="${seq + 1}"]`);
  const [card, aiming] = [page.getByRole("dialog"), page.locator(".aiming")];

  async function pick(pressSpot: () => Promise<void>, next: Locator): Promise<void> {
    await pressSpot();
    await card.or(next).first().waitFor();
    if (press === "tap") expect(await seqOf(page), "the first tap only shows").toBe(seq);
    if (!(await card.isVisible())) return;
    const choice = card.getByRole("button", { name: words });
    if (await choice.getByText("Tap again").isVisible()) await pressSpot();
    else await choice[press]();
    await next.first().waitFor();
  }

  if (figure) await pick(() => figureOn(page, figure)[press](), played.or(aiming));
  if (room && !(await played.isVisible())) await pick(() => room[press](CORNER), played);
  await played.waitFor();
}

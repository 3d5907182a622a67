import type { Page } from "playwright-core";

/** The colour that the player sees on a room's floor, a little in from its bottom right corner. */
async function floorColour(page: Page, cell: string): Promise<number[]> {
  const box = await page.locator(`[data-cell="${cell}"]`).boundingBox();
  if (!box) throw new Error(`${cell} is not on the screen`);
  const clip = { x: box.x + box.width * 0.87, y: box.y + box.height * 0.8, width: 1, height: 1 };
  const picture = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...(context?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [])];
  }, picture);
}

/** Every floor is lighter than a card's back, and than the wall behind an empty canvas. */
export const showsFloor = async (page: Page, cell: string): Promise<boolean> =>
  Math.max(...(await floorColour(page, cell))) > 170;

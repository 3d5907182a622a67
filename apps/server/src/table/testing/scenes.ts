import { isPlayerInput, messageOfInput, type TableOptions } from "@dungeonpig/protocol";
import { legalInputs, pick, type Random } from "@dungeonpig/rules";
import { newTable, type Rig, type RigOptions } from "./rig.ts";
import { dungeonOf } from "./seeded.ts";

/** One dealt card beside each Base, and the pig next door to both. */
export const CORRIDOR = dungeonOf(["? red-base central blue-base ?"], ["empty", "almost-empty"]);

/** Ada hosts and is Sotus for red, who starts; Bo is George for blue; Cy came by the watch-only link. */
export async function lobby(options: Partial<TableOptions> = {}, rigOptions?: RigOptions) {
  const rig = await newTable(rigOptions);
  const ada = await rig.join("Ada");
  const bo = await rig.join("Bo");
  const cy = await rig.join("Cy", "watcher");
  await ada.do({ type: "sit", team: "red", hero: "sotus" });
  await bo.do({ type: "sit", team: "blue", hero: "george" });
  await ada.do({ type: "options", dungeon: CORRIDOR, party: "off", starter: "sotus", ...options });
  return { rig, ada, bo, cy };
}

export async function duel(options?: Partial<TableOptions>, rigOptions?: RigOptions) {
  const scene = await lobby(options, rigOptions);
  await scene.ada.do({ type: "start" });
  return scene;
}

/** Plays a legal input for whoever must act, and grabs a pig whenever it can. */
export async function playAtRandom(rig: Rig, random: Random) {
  const legal = legalInputs(rig.match.now).filter(isPlayerInput);
  const input =
    legal.find(({ verb }) => verb === "grab") ??
    pick(
      legal.filter(({ verb }) => verb !== "release"),
      random,
    );
  const message = messageOfInput(
    input.verb === "word" ? { ...input, word: "turnip" } : input,
    rig.view.entry,
  );
  const refusal = await rig.table.handle(rig.seat(input.hero)?.owner ?? "", message);
  if (refusal) throw new Error(`${JSON.stringify(message)} was refused: ${refusal}`);
}

export async function playToTheEnd(rig: Rig, random: Random) {
  while (rig.view.phase === "playing") await playAtRandom(rig, random);
  return rig.match.result?.winner;
}

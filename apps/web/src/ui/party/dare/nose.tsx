import { handFor, whiffAt } from "@dungeonpig/protocol";
import type { HeroId } from "@dungeonpig/rules";
import { useEffect } from "preact/hooks";
import { playSound } from "../../../sound/index.ts";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import type { Scene } from "./scene.ts";
import "./nose.css";

/** Where each hero's nose is, in hundredths of their picture. */
const NOSES: Record<HeroId, readonly [x: number, y: number]> = {
  george: [48.6, 41.5],
  ingord: [51, 43],
  prince: [51, 51],
  rudolph: [50, 44.5],
  arbre: [52, 56],
  silvana: [49, 46],
  sotus: [48, 47],
};

const whiffOf = ({ dare, standing, now }: Scene): number =>
  dare.gentle ? standing.results.length : whiffAt(now);

export const dueHand = ({ standing }: Scene) => handFor(standing.peg);

export function NoseStage(scene: Scene) {
  const { dare, standing, pressed } = scene;
  const [x, y] = NOSES[dare.hero];
  const whiff = whiffOf(scene);
  const blowing = standing.verdict ? undefined : dare.cues[whiff];

  useEffect(() => {
    if (blowing) playSound("whoosh");
  }, [whiff]);

  return (
    <div
      class={classes("nose-scene", standing.verdict, dare.gentle && "gentle")}
      style={{ "--x": x, "--y": y, "--peg": standing.peg, "--slip": Math.abs(standing.peg) }}
    >
      <Sprite name="party/fumes" class="nose-fumes" />
      <Sprite name="party/fumes" class="nose-fumes far" />
      <Sprite name={`heroes/${dare.hero}`} class="nose-hero" />
      <div class="nose-sick" />
      {blowing && <Sprite key={whiff} name="party/fumes" class={`nose-whiff blows-${blowing}`} />}
      <Sprite name="party/peg" class="nose-peg" />
      {pressed && <Sprite name="stats/grab" class={`nose-hand hand-${pressed}`} />}
    </div>
  );
}

/** The same as a gauge: safe in the middle, and off at either end. */
export const NoseLane = ({ standing }: Scene) => (
  <div class="dare-lane nose-lane" style={{ "--peg": standing.peg }} aria-hidden="true">
    <Sprite name="status/dazed" />
    <span class="nose-gauge">
      <Sprite name="party/peg" />
    </span>
    <Sprite name="status/dazed" />
  </div>
);

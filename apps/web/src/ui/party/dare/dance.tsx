import { beatOf, DANCE, type Direction, missesOf } from "@dungeonpig/protocol";
import { useEffect } from "preact/hooks";
import { playSound } from "../../../sound/index.ts";
import { reducedMotion } from "../../../store/preferences.ts";
import { t } from "../../../store/text.ts";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import { Arrow } from "./pads.tsx";
import type { Scene } from "./scene.ts";
import "./dance.css";

export function dueStep({ dare, standing, now }: Scene): Direction | undefined {
  const step = standing.results.length;
  return dare.gentle || now >= beatOf(step) - DANCE.lateMs ? dare.cues[step] : undefined;
}

export function DanceStage({ dare, standing, now }: Scene) {
  const { cheers, slip } = t.value.party.dare;
  const { results } = standing;
  const last = results.at(-1);
  const streak = results.length - 1 - results.lastIndexOf("missed");
  const halfBeat = dare.gentle || now < 0 ? 0 : Math.floor(((now - DANCE.firstMs) * 2) / DANCE.beatMs);
  const pose =
    standing.verdict === "failed"
      ? "floored"
      : last === "missed"
        ? "tripping"
        : dare.cues[results.length - 1];

  useEffect(() => {
    if (halfBeat !== 0) playSound("beat");
  }, [halfBeat]);
  useEffect(() => {
    if (last) playSound(last === "hit" ? "good" : "bad");
  }, [results.length]);

  return (
    <>
      <div class={classes("dance-floor", halfBeat % 2 !== 0 && "off-beat")} />
      <Sprite name="rooms/disco" class="dance-card" />
      <Sprite name="party/devil" class="dance-devil" />
      <Sprite name="ui/note" class="dance-note" />
      <div class={classes("dance-hero", pose && `pose-${pose}`)}>
        <Sprite name={`heroes/${dare.hero}`} />
      </div>
      {last && !standing.verdict && (
        <p key={results.length} class="show-shout dance-cheer" aria-hidden="true">
          {last === "hit" ? cheers[streak - 1] : slip}
        </p>
      )}
    </>
  );
}

/** The steps slide up to a ring; for a gentle seat, or with less motion, they light up where they lie. */
export function DanceLane(scene: Scene) {
  const { dare, standing, now } = scene;
  const still = dare.gentle || reducedMotion.value;
  const due = dueStep(scene) !== undefined;
  return (
    <div class={classes("dare-lane dance-lane", still && "still")} aria-hidden="true">
      {!still && <span class={classes("dance-ring", due && "due")} />}
      {dare.cues.map((cue, step) => (
        <span
          key={step}
          class={classes(
            "dance-step",
            standing.results[step],
            due && step === standing.results.length && "due",
          )}
          style={{ "--beats": (beatOf(step) - Math.max(0, now)) / DANCE.beatMs }}
        >
          {standing.results[step] ? (
            <Sprite name={standing.results[step] === "hit" ? "ui/check" : "ui/close"} />
          ) : (
            <Arrow to={cue} />
          )}
        </span>
      ))}
    </div>
  );
}

export function Chances({ standing }: Pick<Scene, "standing">) {
  const left = DANCE.chances - missesOf(standing.results);
  return (
    <span class="dance-chances" role="img" aria-label={t.value.party.dare.chances(left)}>
      {Array.from({ length: DANCE.chances }, (_, index) => (
        <Sprite key={index} name="status/love" size={30} class={index < left ? "" : "lost"} />
      ))}
    </span>
  );
}

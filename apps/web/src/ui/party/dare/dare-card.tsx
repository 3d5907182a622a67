import { type DareMove, type DareView, type Direction, dareLength, judgeDare } from "@dungeonpig/protocol";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../../../sound/index.ts";
import { speakIfWanted } from "../../../store/speech.ts";
import { t } from "../../../store/text.ts";
import { classes } from "../../kit/classes.ts";
import { heroName } from "../../talk/wording.ts";
import { Seconds } from "../countdown.tsx";
import { Show } from "../show.tsx";
import { Chances, DanceLane, DanceStage, dueStep } from "./dance.tsx";
import { dueHand, NoseLane, NoseStage } from "./nose.tsx";
import { Pads } from "./pads.tsx";
import type { Act } from "./use-keys.ts";
import type { Moment } from "./use-performance.ts";
import "./dare.css";

const KINDS = {
  dance: { Stage: DanceStage, Lane: DanceLane, dueOf: dueStep },
  nose: { Stage: NoseStage, Lane: NoseLane, dueOf: dueHand },
};

const VERDICT_SOUNDS = { passed: "sparkle", failed: "sigh", excused: "chime" } as const;

/** The briefest tap shows for this long. */
const TAP_MS = 200;

function pressedAt(moves: readonly DareMove[], now: number): Direction | undefined {
  let pressed: Direction | undefined;
  let since = 0;
  for (const [at, action] of moves) {
    if (at > now || action === "wait") continue;
    if (action !== "release") [pressed, since] = [action, at];
    else if (now - since > TAP_MS) pressed = undefined;
  }
  return pressed;
}

interface DareCardProps {
  dare: DareView;
  moment: Moment;
  footer: ComponentChildren;
  /** Given on the performer's own screen. */
  act?: Act;
}

export function DareCard({ dare, moment: { now, moves }, footer, act }: DareCardProps) {
  const text = t.value.party.dare;
  const { kind, gentle } = dare;
  const { Stage, Lane, dueOf } = KINDS[kind];
  const verdict = dare.stage === "ready" || dare.stage === "running" ? null : dare.stage;
  const standing = judgeDare({ ...dare, moves }, now);
  const scene = { dare, standing, now, pressed: verdict ? undefined : pressedAt(moves, now) };
  // During the count-in the first pad glows already, which shows how the game goes better than words do.
  const due = verdict || standing.verdict ? undefined : now < 0 ? act && dare.cues[0] : dueOf(scene);
  const title = text.title[kind](heroName(dare.hero, t.value));
  const how = (gentle ? text.gently : text.how)[kind];
  const count = act && !gentle && now < 0 ? Math.ceil((-now - 1) / 1000) : 0;

  useEffect(() => speakIfWanted(act ? how : title), []);
  useEffect(() => {
    if (verdict) playSound(VERDICT_SOUNDS[verdict]);
    else if (count > 0) playSound("plop");
  }, [verdict, count]);

  const stage = (
    <>
      <Stage {...scene} />
      {now < 0 && !verdict && (
        <p class="show-shout dare-verdict dare-count">
          {text.getReady} {count > 0 && count}
        </p>
      )}
      <p class={classes("show-shout dare-verdict", verdict)} role="status">
        {verdict && (verdict === "excused" ? text.excused : text[verdict][kind])}
      </p>
    </>
  );
  return (
    <Show
      theme={kind}
      ribbon={text.ribbon[kind]}
      title={title}
      stage={stage}
      footer={footer}
      performing={Boolean(act)}
    >
      <p class="dare-how">{act ? how : text.watch[kind]}</p>
      <Lane {...scene} />
      <div class="dare-controls">
        <span>{kind === "dance" && !gentle && <Chances standing={standing} />}</span>
        <Pads kind={kind} due={due} pressed={scene.pressed} act={act} />
        <span>{!gentle && <Seconds ms={dareLength(dare) - Math.max(0, now)} />}</span>
      </div>
      {act && (
        <p class="sr-only" aria-live="assertive">
          <span key={standing.results.length}>{due && text.directions[due]}</span>
        </p>
      )}
    </Show>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { preferences } from "../../store/preferences.ts";
import { canSpeak, speak } from "../../store/speech.ts";
import { t } from "../../store/text.ts";
import { IconButton } from "../kit/button.tsx";
import { Sprite } from "../kit/sprite.tsx";
import type { Part } from "./course.ts";
import "./coach.css";

interface CoachProps {
  part: Part;
  number: number;
  parts: number;
  /** The faces on which the task succeeds, if it takes a die. */
  goodDice: readonly number[];
  /** The ways onward. */
  children: ComponentChildren;
}

/** The guide's line, with a picture and a voice for those who cannot read yet. */
export function Coach({ part, number, parts, goodDice, children }: CoachProps) {
  const { lesson } = t.value;
  const line = lesson.beats[part.says];
  const aloud = canSpeak && preferences.readAloud.value;
  useEffect(() => {
    if (!aloud) return;
    speak(line);
    return () => speechSynthesis.cancel();
  }, [line, aloud]);

  return (
    <section class="coach panel" aria-label={lesson.coach}>
      <Sprite key={part.says} name={part.picture} size={72} class="coach-picture" />
      <p id="coach-line" class="coach-line" aria-live="polite">
        {line}
      </p>
      <div class="coach-tools">
        <progress value={number} max={parts} aria-label={lesson.progress(number, parts)} />
        {canSpeak && (
          <IconButton
            icon="ui/chat"
            label={lesson.listen}
            tone={aloud ? "fun" : "quiet"}
            aria-pressed={aloud}
            onClick={() => {
              preferences.readAloud.value = !aloud;
            }}
          />
        )}
        {goodDice.length > 0 && (
          <span class="coach-dice" role="img" aria-label={lesson.goodDice(goodDice.join(", "))}>
            {goodDice.map((face) => (
              <Sprite key={face} name={`dice/${face}`} size={40} />
            ))}
            <Sprite name="ui/check" size={32} />
          </span>
        )}
        {children}
      </div>
    </section>
  );
}

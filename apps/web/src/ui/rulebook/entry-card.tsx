import { canSpeak, speak } from "../../store/speech.ts";
import { t } from "../../store/text.ts";
import { IconButton } from "../kit/button.tsx";
import { Scores } from "../kit/scores.tsx";
import { Sprite } from "../kit/sprite.tsx";
import type { Entry } from "./entries.ts";

export function EntryCard({ entry }: { entry: Entry }) {
  const { rulebook } = t.value;
  const { picture, name, who, hero, power, text, more, rulings = [] } = entry;
  return (
    <li class="rule-entry">
      <Sprite name={picture} size={88} class="rule-picture" />
      <div class="rule-head">
        <div>
          <h3>{name}</h3>
          {who && <p class="soft">{who}</p>}
          {hero && <Scores hero={hero} named />}
        </div>
        {canSpeak && (
          <IconButton
            icon="ui/sound"
            label={rulebook.readAloud(name)}
            onClick={() => speak(`${name}. ${text} ${more ?? ""}`)}
          />
        )}
      </div>
      <div class="rule-text">
        <p>
          {power && <strong class="rule-power">{power}. </strong>}
          {text} {more}
        </p>
        {rulings.map((ruling) => (
          <p key={ruling} class="rule-ruling">
            <span class="rule-tag">{rulebook.ruling}</span> {ruling}
          </p>
        ))}
      </div>
    </li>
  );
}

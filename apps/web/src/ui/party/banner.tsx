import { WORD_PICTURES } from "@dungeonpig/protocol";
import type { View } from "@dungeonpig/rules";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { Button } from "../kit/button.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { channelOf, voiceOf } from "../talk/voice.ts";
import { WORD_SPRITES } from "../talk/wording.ts";
import { Accusation, CaughtSayingIt, Duties } from "./call.tsx";
import { JokeVerdict } from "./joke-show.tsx";
import { MarkButtons } from "./marks.tsx";
import { Notice } from "./notice.tsx";
import { Serenade } from "./serenade.tsx";

function ForbiddenWord({ word }: { word: string }) {
  const picture = WORD_PICTURES.find(
    (picture) => t.value.talk.words[picture].toLowerCase() === word.toLowerCase(),
  );
  return (
    <p class="chip">
      <Sprite name={picture ? WORD_SPRITES[picture] : "rooms/runes"} size={28} />
      <span class="clipped">{t.value.party.word.reminder(word)}</span>
    </p>
  );
}

/** Everything that the party shows while play goes on. It takes its own room, and so covers nothing. */
export function Banner({ session, match }: { session: TableSession; match: View }) {
  const { talk } = t.value;
  const { party, options } = session.view.value;
  const { pointing } = voiceOf(session);
  const { joke } = party;
  const onCall = options.party === "call";
  return (
    <div class="party-banner">
      {pointing.value && (
        <Notice picture="ui/pointer" text={talk.pointing[channelOf(session)]}>
          <Button size="small" onClick={() => (pointing.value = false)}>
            {talk.cancel}
          </Button>
        </Notice>
      )}
      {party.accusations.map((accusation) => (
        <Accusation key={accusation.id} session={session} accusation={accusation} />
      ))}
      {(joke?.stage === "laughed" || joke?.stage === "silence") && (
        <JokeVerdict session={session} joke={joke} />
      )}
      {party.serenades.toReversed().map((serenade) => (
        <Serenade key={serenade.id} session={session} serenade={serenade} />
      ))}
      {onCall && <Duties session={session} match={match} />}
      {match.word && <ForbiddenWord word={match.word} />}
      {onCall && <CaughtSayingIt session={session} match={match} />}
      {match.heroes.map((hero) => (
        <MarkButtons key={hero.id} session={session} hero={hero} atHand />
      ))}
    </div>
  );
}

import type { Remark } from "@dungeonpig/protocol";
import type { Hero } from "@dungeonpig/rules";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { Button } from "../kit/button.tsx";
import { myHeroes, saying } from "../talk/voice.ts";
import { heroName, pictureOf } from "../talk/wording.ts";

function Gesture({ session, said, label }: { session: TableSession; said: Remark; label: string }) {
  return (
    <Button
      tone="fun"
      size="small"
      icon={pictureOf(said) ?? undefined}
      onClick={() => session.send(saying(said, "table"))}
    >
      {label}
    </Button>
  );
}

/** What a hero's marks let this person do. `atHand` keeps to what matters now: begging, and a kiss in place of a blow. */
export function MarkButtons({
  session,
  hero,
  atHand,
}: {
  session: TableSession;
  hero: Hero;
  atHand?: boolean;
}) {
  const { marks } = t.value.party;
  const mine = myHeroes(session);
  const name = heroName(hero.id, t.value);
  const loved = mine.some((lover) => lover.loves === hero.id && (!atHand || lover.at === hero.at));
  return (
    <>
      {hero.mired && mine.includes(hero) && (
        <Gesture session={session} said={{ kind: "beg" }} label={marks.beg} />
      )}
      {loved && (
        <Gesture session={session} said={{ kind: "kiss", target: hero.id }} label={marks.kiss(name)} />
      )}
      {hero.mocked && !atHand && (
        <Gesture session={session} said={{ kind: "mock", target: hero.id }} label={marks.mock(name)} />
      )}
    </>
  );
}

import { cellName, DIRECTIONS, type Direction, heroOf, type View } from "@dungeonpig/rules";
import type { ComponentChildren } from "preact";
import { t } from "../../../store/text.ts";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import type { Names } from "../naming.ts";
import { Portrait } from "../portrait.tsx";
import { deedLabel, offerLabel } from "./labels.ts";
import { type Group, hasTwoSteps, type Offer } from "./offers.ts";
import { Cost, DEED_ICONS, Odds, Pips, toneOf } from "./terms.tsx";

/** What every input's button needs to know. */
export interface Hand {
  readonly view: View;
  readonly names: Names;
  readonly disabled: boolean;
  /** In notation. */
  readonly suggested: string | null;
  play(offer: Offer): void;
  preview(offer: Offer | null): void;
}

/** From left to right, as on a keyboard. */
const WAYS_IN_A_ROW: readonly (Direction | null)[] = ["left", "up", "down", "right"];

function wayOf({ input, cell, target }: Offer, { view, names }: Hand): Direction | null {
  return cell === null || target !== null ? null : names.way(heroOf(view, input.hero).at, cell);
}

/** The dice that decide an offer, without those that only lie in its way. */
const ownDice = ({ hopes, input }: Offer) =>
  input.verb === "move" ? [] : hopes.filter(({ purpose }) => purpose !== "reroll");

const sameOdds = (a: Offer, b: Offer): boolean => JSON.stringify(ownDice(a)) === JSON.stringify(ownDice(b));

/** A badge on the corner of a small button: a test waits in that room, or a shield guards that hero. */
function Caveat({ offer }: { offer: Offer }) {
  const hope = offer.hopes.find((each) => !ownDice(offer).includes(each));
  if (!hope?.test) return null;
  if (hope.purpose === "reroll") return <span class="input-caveat twice">×2</span>;
  return <Sprite name={`stats/${hope.test.stat}`} size={16} class="input-caveat" />;
}

interface InputButtonProps {
  offer: Offer;
  hand: Hand;
  class: string;
  children: ComponentChildren;
}

function InputButton({ offer, hand, class: look, children }: InputButtonProps) {
  const label = offerLabel(offer, hand.names);
  const suggested = offer.notation === hand.suggested;
  return (
    <button
      type="button"
      class={classes(look, suggested && "suggested")}
      data-input={offer.notation}
      aria-label={suggested ? `${label} (${t.value.match.hinted})` : label}
      title={label}
      disabled={hand.disabled}
      // By the second click of a double click, another input may lie under the pointer.
      onClick={(event) => event.detail <= 1 && hand.play(offer)}
      onPointerEnter={(event) => event.pointerType === "mouse" && hand.preview(offer)}
      onPointerLeave={() => hand.preview(null)}
      onFocus={() => hand.preview(offer)}
      onBlur={() => hand.preview(null)}
    >
      {children}
    </button>
  );
}

function Place({ offer, hand }: { offer: Offer; hand: Hand }) {
  if (offer.cell === null) return null;
  const way = wayOf(offer, hand);
  return (
    <span class="input-place">
      {way && <Sprite name="ui/arrow" size={20} class={`quarter-${DIRECTIONS.indexOf(way)}`} />}
      {cellName(offer.cell)}
    </span>
  );
}

/** One button for a lone input; for several, a heading with a small button for each. */
export function InputGroup({ group: { offers }, hand }: { group: Group; hand: Hand }) {
  const [first] = offers;
  const alone = offers.length === 1;
  const sharedOdds = offers.every((offer) => sameOdds(offer, first));
  const heading = (
    <>
      <Sprite name={DEED_ICONS[first.deed]} class="input-icon" />
      <span class="input-verb">{t.value.match.verbs[first.deed]}</span>
      {first.target && (alone || hasTwoSteps(first)) && first.deed !== "release" && (
        <Portrait view={hand.view} id={first.target} size={26} />
      )}
    </>
  );

  if (alone) {
    return (
      <InputButton offer={first} hand={hand} class={classes("input-card alone", toneOf(first))}>
        <span class="input-heading">
          {heading}
          <Place offer={first} hand={hand} />
        </span>
        <span class="input-terms">
          {first.rash && first.input.verb === "attack" ? (
            <span class="offer-cost free">
              <Pips count={first.cost} />
              <span>{t.value.match.friend}</span>
            </span>
          ) : (
            <Cost offer={first} />
          )}
          <Odds hopes={first.hopes} />
        </span>
      </InputButton>
    );
  }

  const place = (offer: Offer) => WAYS_IN_A_ROW.indexOf(wayOf(offer, hand));
  const label = hasTwoSteps(first) ? deedLabel(first, hand.names, true) : t.value.match.verbs[first.deed];
  return (
    <fieldset class={classes("input-card", toneOf(first))} aria-label={label}>
      <div class="input-heading" aria-hidden="true">
        {heading}
        <span class="input-terms">
          <Cost offer={first} />
          {sharedOdds && <Odds hopes={ownDice(first)} />}
        </span>
      </div>
      <div class="input-options">
        {offers
          .toSorted((a, b) => place(a) - place(b))
          .map((offer) => (
            <InputButton
              key={offer.notation}
              offer={offer}
              hand={hand}
              class={classes("input-option", offer.rash && "rash")}
            >
              <Place offer={offer} hand={hand} />
              {offer.cell === null && offer.target && (
                <Portrait view={hand.view} id={offer.target} size={34} />
              )}
              {!sharedOdds && <Odds hopes={ownDice(offer)} />}
              <Caveat offer={offer} />
            </InputButton>
          ))}
      </div>
    </fieldset>
  );
}

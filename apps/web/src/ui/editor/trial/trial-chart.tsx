import { meanRounds, rateOf, type Tally } from "@dungeonpig/bots";
import { language, t } from "../../../store/text.ts";
import "./trial-chart.css";

/** Longer matches share the last bar. */
const LAST_BAR = 12;

function Lengths({ tally }: { tally: Tally }) {
  const { trial } = t.value.editor;
  const bars = Array.from({ length: LAST_BAR }, (_, index) => {
    const rounds = Object.entries(tally.rounds).filter(
      ([round]) => Math.min(Number(round), LAST_BAR) === index + 1,
    );
    return {
      label: `${index + 1}${index + 1 === LAST_BAR ? "+" : ""}`,
      matches: rounds.reduce((sum, [, count]) => sum + count, 0),
    };
  });
  const tallest = Math.max(1, ...bars.map(({ matches }) => matches));
  return (
    <figure class="trial-lengths">
      <div>
        {bars.map(({ label, matches }) => (
          <span
            key={label}
            role="img"
            aria-label={trial.bar(label, matches)}
            title={trial.bar(label, matches)}
          >
            <i style={{ height: `${(matches / tallest) * 80}px` }} />
            {label}
          </span>
        ))}
      </div>
      <figcaption class="soft">{trial.axis}</figcaption>
    </figure>
  );
}

interface BalanceProps {
  kind: "teams" | "turns";
  names: readonly [string, string];
  wins: number;
  decided: number;
}

/** Two shares of the decided matches. An edge is called only when an even split lies outside the 95% interval. */
function Balance({ kind, names: [left, right], wins, decided }: BalanceProps) {
  const { trial } = t.value.editor;
  const { rate, low, high } = rateOf(wins, decided);
  const percent = decided === 0 ? 50 : Math.round(rate * 100);
  return (
    <div class={`trial-balance ${kind}`}>
      <p>
        <span>{`${left} ${percent}%`}</span> <span>{`${right} ${100 - percent}%`}</span>
      </p>
      <div style={{ "--share": `${percent}%` }} />
      <p class="soft">{low > 0.5 ? trial.edge(left) : high < 0.5 ? trial.edge(right) : trial.fair}</p>
    </div>
  );
}

export function TrialChart({ tally }: { tally: Tally }) {
  const { trial } = t.value.editor;
  const decimal = (value: number) => value.toLocaleString(language.value, { maximumFractionDigits: 1 });
  const decided = tally.matches - tally.draws;
  return (
    <>
      <h3>{trial.length}</h3>
      <p>{trial.summary(decimal(meanRounds(tally)), decimal(tally.cardsTurnedUp / tally.matches))}</p>
      <Lengths tally={tally} />
      <h3>{trial.fairness}</h3>
      <Balance kind="teams" names={[trial.red, trial.blue]} wins={tally.teams.red} decided={decided} />
      <Balance kind="turns" names={[trial.first, trial.second]} wins={tally.starter} decided={decided} />
      {tally.draws > 0 && <p class="soft">{trial.draws(tally.draws)}</p>}
    </>
  );
}

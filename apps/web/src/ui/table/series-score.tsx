import type { TableView } from "@dungeonpig/protocol";
import { t } from "../../store/text.ts";
import { TeamBadge } from "../kit/sprite.tsx";
import "./series-score.css";

export function SeriesScore({ series }: { series: TableView["series"] }) {
  return (
    <span class="series-score" role="img" aria-label={t.value.table.score(series.red, series.blue)}>
      <TeamBadge team="red" />
      {series.red} – {series.blue}
      <TeamBadge team="blue" />
    </span>
  );
}

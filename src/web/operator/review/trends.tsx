import { DAYS_TO_KEEP_REJECTIONS, type Review, TARGETS, type Week } from "../../../protocol/review.ts";
import { Chart } from "./chart.tsx";
import { percent, REASONS, SOURCES, shareOf } from "./figures.ts";

const KEPT = `Kept for ${DAYS_TO_KEEP_REJECTIONS} days.`;

export function Targets({ weeks, turnedDown: { atFirst, lately } }: Review) {
  const accepted = shareOf("rewrite", ...weeks.slice(-4));
  const change = atFirst && lately !== null ? lately / atFirst - 1 : null;
  return (
    <dl className="targets">
      <div className="card">
        <dt className="label">Rewrites accepted</dt>
        <dd className="headline">{accepted === null ? "–" : percent(accepted)}</dd>
        <dd className="small soft">In the last four weeks. The target is over {percent(TARGETS.acceptance)}.</dd>
      </div>
      <div className="card">
        <dt className="label">Originals and discards</dt>
        <dd className="headline">
          {change === null ? "–" : `${percent(Math.abs(change))} ${change > 0 ? "more" : "fewer"}`}
        </dd>
        <dd className="small soft">
          {atFirst === null || lately === null
            ? "The trend shows after the first four weeks."
            : `${percent(atFirst)} in the first four weeks, and ${percent(lately)} now.`}{" "}
          The target is {percent(TARGETS.reduction)} fewer.
        </dd>
      </div>
    </dl>
  );
}

export function Trends({ weeks, turnedDown: { atFirst } }: Review) {
  const rejected = (["wrong-voice", "fact-lost", "invented", "attack-left"] as const).map((reason) => ({
    name: REASONS[reason],
    of: (week: Week) => week.rejections?.[reason] ?? null,
  }));
  const sources = (["builtin", "llm", "fallback"] as const).map((source) => ({
    name: SOURCES[source],
    of: (week: Week) => week.sources[source],
  }));
  return (
    <div className="charts">
      <Chart
        title="Interventions"
        about="Drafts that the coach held."
        weeks={weeks}
        series={[{ name: "Held", of: (week) => week.interventions }]}
      />
      <Chart
        title="Rewrite acceptance"
        about="Held drafts that went as a rewrite."
        weeks={weeks}
        series={[{ name: "Accepted", of: (week) => shareOf("rewrite", week) }]}
        format={percent}
        most={1}
        line={{ name: "Target", value: TARGETS.acceptance }}
      />
      <Chart
        title="Originals sent and discards"
        about="Held drafts sent as written, or dropped."
        weeks={weeks}
        series={[
          { name: "Original sent", of: (week) => shareOf("original", week) },
          { name: "Discarded", of: (week) => shareOf("discard", week) },
        ]}
        format={percent}
        most={1}
        line={atFirst ? { name: "Target", value: atFirst * (1 - TARGETS.reduction) } : undefined}
      />
      <Chart title="Fallback use" about="Who wrote the rewrites on each card." weeks={weeks} series={sources} />
      <Chart title="Rejected rewrites" about={`Stopped by the checks. ${KEPT}`} weeks={weeks} series={rejected} />
      <Chart
        title={REASONS.reported}
        about={`Reported by senders. ${KEPT}`}
        weeks={weeks}
        series={[{ name: "Reports", of: (week) => week.rejections?.reported ?? null }]}
      />
    </div>
  );
}

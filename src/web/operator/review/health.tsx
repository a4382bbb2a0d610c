import type { Review, Week } from "../../../protocol/review.ts";
import { Chart } from "./chart.tsx";
import { SOURCES, seconds } from "./figures.ts";

const ENGINES = ["builtin", "llm"] as const;

const failed = ({ failures }: Week, engine: string, cause?: string) =>
  failures.reduce(
    (sum, each) => sum + (each.engine === engine && (cause ?? each.cause) === each.cause ? each.count : 0),
    0,
  );

export function Health({ weeks, model }: Review) {
  const usesModel = model !== null || weeks.some((week) => week.model.requests > 0);
  const engines = ENGINES.filter((engine) => usesModel || engine === "builtin");
  return (
    <>
      <div className="charts">
        <Chart
          title="Wait for the coach"
          about="19 cards in 20 came within this time."
          weeks={weeks}
          series={[{ name: "95th percentile", of: (week) => week.cardMs?.p95 ?? null }]}
          format={seconds}
        />
        <Chart
          title="Failures"
          about="Each time, the next in line answered."
          weeks={weeks}
          series={engines.map((engine) => ({ name: SOURCES[engine], of: (week) => failed(week, engine) }))}
        />
        {usesModel && (
          <>
            <Chart
              title="The model’s speed"
              about="The time for one request."
              weeks={weeks}
              series={[{ name: "Median", of: (week) => week.model.ms?.median ?? null }]}
              format={seconds}
            />
            <Chart
              title="Tokens"
              about="Read and written by the model."
              weeks={weeks}
              series={[{ name: "Tokens", of: (week) => week.model.tokens }]}
            />
          </>
        )}
      </div>
      <Causes weeks={weeks} />
    </>
  );
}

function Causes({ weeks }: { weeks: Week[] }) {
  const newestFirst = weeks.toReversed();
  const causes = new Map(newestFirst.flatMap((week) => week.failures).map((each) => [each.engine + each.cause, each]));
  if (causes.size === 0) return null;
  return (
    <div className="card">
      <table className="figures">
        <caption>Why engines failed</caption>
        <thead>
          <tr>
            <th scope="col">Cause</th>
            <th scope="col">This week</th>
            <th scope="col">Last week</th>
            <th scope="col">All shown</th>
          </tr>
        </thead>
        <tbody>
          {[...causes].map(([key, { engine, cause }]) => {
            const counts = newestFirst.map((week) => failed(week, engine, cause));
            return (
              <tr key={key}>
                <th scope="row">
                  {SOURCES[engine]}: {cause.replaceAll("-", " ")}
                </th>
                <td>{counts[0]}</td>
                <td>{counts[1] ?? "–"}</td>
                <td>{counts.reduce((sum, count) => sum + count)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

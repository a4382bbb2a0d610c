import { useId } from "react";
import type { Week } from "../../../protocol/review.ts";
import { shortDate, whole } from "./figures.ts";

export interface Series {
  name: string;
  /** Null when there is nothing to measure, which is not the same as zero. */
  of(week: Week): number | null;
}

interface ChartProps {
  title: string;
  about: string;
  weeks: Week[];
  /** Stacked, from the bottom up. */
  series: Series[];
  format?: (value: number) => string;
  /** The top of the scale, if it is fixed. */
  most?: number;
  line?: { name: string; value: number };
}

/** The next round number whose half is whole too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return Math.ceil(Math.max(value, 1) / unit / 2) * unit * 2;
}

/** Weekly bars. The picture is drawn in percentages so that it fits any width, and the table holds every figure in it. */
export function Chart({ title, about, weeks, series, format = whole, most, line }: ChartProps) {
  const heading = useId();
  const totals = weeks.map((week) => series.reduce((sum, { of }) => sum + (of(week) ?? 0), 0));
  const top = most ?? roundUp(Math.max(...totals, line?.value ?? 0));
  const y = (value: number) => `${100 - (100 * value) / top}%`;
  const slot = 100 / weeks.length;
  const show = (value: number | null) => (value === null ? "–" : format(value));
  const latest = weeks.slice(-1).flatMap((week) => series.map(({ name, of }) => `${name} ${show(of(week))}`));

  return (
    <figure className="card chart stack tight" aria-labelledby={heading}>
      <h3 id={heading}>{title}</h3>
      <p className="small soft">{about}</p>
      <div className="plot">
        <div className="scale" aria-hidden>
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format(value)}</span>
          ))}
        </div>
        <svg role="img" aria-label={`Bars for ${weeks.length} weeks. This week: ${latest.join(", ")}.`}>
          {[top, top / 2, 0].map((value) => (
            <line key={value} className="rule" x1="0" x2="100%" y1={y(value)} y2={y(value)} />
          ))}
          {weeks.flatMap((week, column) => {
            let stacked = 0;
            return series.map(({ name, of }, place) => {
              const value = of(week) ?? 0;
              stacked += value;
              return (
                <rect
                  key={week.start + name}
                  className={`series-${place}`}
                  x={`${slot * (column + 0.15)}%`}
                  width={`${slot * 0.7}%`}
                  y={y(stacked)}
                  height={`${(100 * value) / top}%`}
                >
                  <title>{`${shortDate(week.start)}, ${name}: ${format(value)}`}</title>
                </rect>
              );
            });
          })}
          {line && <line className="goal" x1="0" x2="100%" y1={y(line.value)} y2={y(line.value)} />}
        </svg>
        <div className="dates" aria-hidden>
          <span>{weeks[0] && shortDate(weeks[0].start)}</span>
          <span>This week</span>
        </div>
      </div>
      <ul className="legend plain-list row small">
        {series.map(({ name }, place) => (
          <li key={name} className={`series-${place}`}>
            {name}
          </li>
        ))}
        {line && <li className="goal">{`${line.name}, ${format(line.value)}`}</li>}
      </ul>
      <details>
        <summary>
          As a table<span className="unseen">: {title}</span>
        </summary>
        <table className="figures">
          <thead>
            <tr>
              <th scope="col">Week of</th>
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.toReversed().map((week) => (
              <tr key={week.start}>
                <th scope="row">{shortDate(week.start)}</th>
                {series.map(({ name, of }) => (
                  <td key={name}>{show(of(week))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}

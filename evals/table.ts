import { CONTENDERS, type ContenderName } from "./contenders.ts";
import { type Figure, type Figures, MEASURE_NAMES, MEASURES, type Measure, meets, type Section } from "./measures.ts";

export interface Column {
  name: ContenderName;
  figures: Figures;
}

function cell(measure: Measure, figure: Figure): string {
  if (!figure) return "–";
  const { value, of } = figure;
  const digits = measure.unit === "%" ? 1 : value < 2 ? 2 : value < 20 ? 1 : 0;
  const missed = measure.target !== undefined && !meets(measure, value, measure.target);
  return `${value.toFixed(digits)}${measure.unit}${of ? ` of ${of}` : ""}${missed ? " ✗" : ""}`;
}

const targetOf = ({ better, target, unit }: Measure) =>
  target === undefined ? "" : `${better === "higher" ? "≥" : "≤"} ${target}${unit}`;

/** Markdown that also lines up in a terminal. */
export function tableOf(columns: Column[], sections: Section[]): string {
  const head = ["Measure", "Target", ...columns.map(({ name }) => CONTENDERS[name].title)];
  const body = MEASURE_NAMES.filter((name) => sections.includes(MEASURES[name].section)).map((name) => {
    const measure = MEASURES[name];
    // The baseline is there for quality, and is not timed.
    const isShown = (column: Column) => column.name !== "baseline" || measure.section !== "speed";
    const cells = columns.map((column) => cell(measure, isShown(column) ? column.figures[name] : undefined));
    return [measure.title, targetOf(measure), ...cells];
  });
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((row) => row[at]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${row.map((text, at) => text.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}

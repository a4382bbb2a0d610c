import { readFileSync } from "node:fs";
import { z } from "zod";
import { inPackage } from "../src/package-root.ts";
import { CONTENDERS } from "./contenders.ts";
import { MEASURE_NAMES, MEASURES, meets, type Section } from "./measures.ts";
import type { Column } from "./table.ts";

// Speed depends on the machine, so it can have no floor.
const QUALITY = MEASURE_NAMES.filter((name) => MEASURES[name].section !== "speed");

/** For each column, the worst percentage allowed: a ceiling where lower is better. */
export const Floors = z.partialRecord(z.enum(Object.keys(CONTENDERS)), z.partialRecord(z.enum(QUALITY), z.number()));
export type Floors = z.infer<typeof Floors>;

export const readFloors = () => Floors.parse(JSON.parse(readFileSync(inPackage("evals/floors.json"), "utf8")));

/** A sentence for each figure that is worse than its floor, or that has a floor and could not be measured. */
export function breachesOf(floors: Floors, columns: Column[], sections: Section[]): string[] {
  const checks = columns.flatMap(({ name: column, figures }) =>
    QUALITY.flatMap((name) => {
      const [measure, floor] = [MEASURES[name], floors[column]?.[name]];
      if (floor === undefined || !sections.includes(measure.section)) return [];
      return { column, measure, floor, value: figures[name]?.value };
    }),
  );
  if (checks.length === 0) return ["No floor applies to what was measured."];
  return checks
    .filter(({ measure, floor, value }) => value === undefined || !meets(measure, value, floor))
    .map(({ column, measure, floor, value }) => {
      const found = value === undefined ? "was not measured" : `is ${value.toFixed(1)}%`;
      const bound = measure.better === "higher" ? "at least" : "at most";
      return `${CONTENDERS[column].title}: "${measure.title}" ${found}, and must be ${bound} ${floor}%.`;
    });
}

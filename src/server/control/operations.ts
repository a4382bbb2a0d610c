import type { Db } from "../db/database.ts";
import { inspect } from "../sessions/inspection.ts";

/** What the command line can ask of a database. Arguments and results cross a socket, so both are plain JSON. */
export const operations = { inspect } satisfies Record<string, (db: Db, input: never) => Promise<unknown>>;

export type Operation = keyof typeof operations;
export type InputOf<Name extends Operation> = Parameters<(typeof operations)[Name]>[1];
export type ResultOf<Name extends Operation> = Awaited<ReturnType<(typeof operations)[Name]>>;

export function perform<Name extends Operation>(db: Db, name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
  return (operations[name] as (db: Db, input: InputOf<Name>) => Promise<unknown>)(db, input) as Promise<ResultOf<Name>>;
}

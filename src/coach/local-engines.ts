import { builtinEngine } from "./builtin/index.ts";
import type { Engines } from "./engines.ts";

/** The engines for the library and the commands, which run without a server. */
export async function localEngines(): Promise<Engines> {
  return { builtin: builtinEngine };
}

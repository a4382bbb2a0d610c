import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";

/** The real command line, in a process of its own. */
export function halfway(args, environment = {}) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], {
    env: { ...process.env, ...environment },
  });
  const run = { child, output: "", ended: once(child, "close").then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));
  run.prints = (pattern) => vi.waitUntil(() => pattern.exec(run.output), { timeout: 100_000 });
  return run;
}

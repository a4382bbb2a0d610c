import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";

/** Starts a program that ends with the test, and collects what it prints. */
export function watch(program, args, options = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...options.env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const run = { child, output: "", ended: once(child, "close").then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));
  run.prints = (pattern) =>
    vi.waitFor(() => pattern.exec(run.output) ?? Promise.reject(new Error(`No ${pattern} in: ${run.output}`)), {
      timeout: 100_000,
    });
  return run;
}

/** The real command line, in a process of its own. */
export const halfway = (args, env = {}) =>
  watch(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], { env });

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Refusal } from "../../../domain/refusal.ts";
import { TooFast } from "../../http/problems.ts";

export interface Order {
  kind: "record" | "agreement";
  /** Not read until the order's turn comes. */
  json: AsyncIterable<string> | string[];
  personId: string;
  /** Stops the work when whoever asked has gone. */
  signal: AbortSignal;
}

const AT_ONCE = 2;
const MOST_EACH = 5;
const PATIENCE_MINUTES = 3;

/** Makes each PDF in a process of its own, so that the server keeps answering and gets all of the memory back. */
export function openPress(): (order: Order) => Promise<Uint8Array<ArrayBuffer>> {
  const orders = new Set<Order>();
  const running = new Set<string>();
  const waiting: { personId: string; start: () => void }[] = [];

  /** One each, so that nobody's long exports can take every place. */
  function startNext() {
    const index = waiting.findIndex(({ personId }) => !running.has(personId));
    const [next] = index >= 0 && running.size < AT_ONCE ? waiting.splice(index, 1) : [];
    if (!next) return;
    running.add(next.personId);
    next.start();
  }

  return async (order) => {
    const { personId } = order;
    if ([...orders].filter((each) => each.personId === personId).length >= MOST_EACH) {
      throw new TooFast(`That is over the limit of ${MOST_EACH} PDFs at a time. Wait for one to finish.`, 10);
    }
    orders.add(order);
    try {
      await new Promise<void>((start) => {
        waiting.push({ personId, start });
        startNext();
      });
      return await run(order);
    } finally {
      orders.delete(order);
      running.delete(personId);
      startNext();
    }
  };
}

function childArguments(): string[] {
  if (!import.meta.url.endsWith(".ts")) return [fileURLToPath(new URL("./child.js", import.meta.url))];
  const loader = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  return ["--import", loader, fileURLToPath(new URL("./child.ts", import.meta.url))];
}

async function run({ kind, json, signal }: Order): Promise<Uint8Array<ArrayBuffer>> {
  const child = spawn(process.execPath, [...childArguments(), kind], {
    // One thread leaves a core for the server. The child needs none of the server's settings or secrets.
    env: { RAYON_NUM_THREADS: "1" },
    // Its errors may quote a message.
    stdio: ["pipe", "pipe", "ignore"],
    timeout: PATIENCE_MINUTES * 60_000,
    signal,
  });
  try {
    const [[status, stoppedBy], pdf] = await Promise.all([
      once(child, "close"),
      buffer(child.stdout),
      pipeline(json, child.stdin),
    ]);
    if (status !== 0) throw Object.assign(new Error("Typesetting failed"), { code: `EXIT_${status ?? stoppedBy}` });
    return pdf as Uint8Array<ArrayBuffer>;
  } catch (error) {
    if (!child.killed) throw error;
    const message = `The PDF was not ready within ${PATIENCE_MINUTES} minutes. Choose fewer days, or export JSON.`;
    throw new Refusal("too-large", message);
  } finally {
    child.kill();
  }
}

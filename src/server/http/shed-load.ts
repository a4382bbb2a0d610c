import type { MiddlewareHandler } from "hono";
import type { Services } from "../services.ts";
import { problem } from "./problems.ts";

const MOST_REQUESTS_AT_ONCE = 200;

/** The server has fallen behind when this many devices have each waited this long for a write. */
const BEHIND = { devices: 8, ms: 1000 };

interface UnderWay {
  isWrite: boolean;
  /** Devices are counted, not requests, so that one family's burst cannot shut out themselves or anyone else. */
  device: string | undefined;
  since: number;
}

/** A longer queue would only make everyone late and use up memory. The app keeps the message and retries. */
export function shedLoad({ model }: Services): MiddlewareHandler {
  const underWay = new Set<UnderWay>();

  function isBehind(): boolean {
    const late = [...underWay].filter(({ isWrite, since }) => isWrite && performance.now() - since > BEHIND.ms);
    // A wait for the language model is no work for this server.
    return new Set(late.map(({ device }) => device)).size - (model?.awaited?.() ?? 0) >= BEHIND.devices;
  }

  return async ({ req }, next) => {
    const isWrite = req.method === "POST";
    // The body comes first, or a few slow uploads could hold every place.
    if (isWrite) await req.arrayBuffer();
    if (underWay.size >= MOST_REQUESTS_AT_ONCE || (isWrite && isBehind())) {
      return problem(503, "Halfway is very busy, and nothing was changed. Try again in a moment.", {
        "Retry-After": "2",
      });
    }
    const request = { isWrite, device: req.header("Cookie"), since: performance.now() };
    underWay.add(request);
    return next().finally(() => underWay.delete(request));
  };
}

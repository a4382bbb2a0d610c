import { EVENT_NAMES } from "../../protocol/events.ts";
import { urlOf } from "./client.ts";
import { poll, refresh } from "./queries.ts";

const GATHER_MS = 40;
const TICK_MS = 5000;
const POLL_MS = 20_000;
/** The server pings every 20 seconds, so a stream this quiet has died without saying so. */
const SILENCE_MS = 50_000;

/** Keeps the screen current until the returned function is called. Events only make it quicker: the poll alone would do. */
export function goLive(): () => void {
  const stop = new AbortController();
  let stream: EventSource | undefined;
  let heardAt = 0;
  let refreshedAt = Date.now();
  let isGathering = false;

  function refreshSoon() {
    if (isGathering) return;
    isGathering = true;
    setTimeout(() => {
      isGathering = false;
      refreshedAt = Date.now();
      void refresh();
    }, GATHER_MS);
  }

  function pollNow() {
    refreshedAt = Date.now();
    void poll();
  }

  function connect() {
    stream?.close();
    // Browsers allow six connections to a server, so tabs in the background give theirs up.
    if (document.hidden) return;
    heardAt = Date.now();
    stream = new EventSource(urlOf("GET /api/v1/events"));
    stream.addEventListener("error", () => stream?.close());
    for (const name of [...EVENT_NAMES, "ready", "ping"]) {
      stream.addEventListener(name, () => {
        heardAt = Date.now();
        if (name !== "ping") refreshSoon();
      });
    }
  }

  function wake() {
    connect();
    if (!document.hidden) pollNow();
  }

  const ticking = setInterval(() => {
    const dead = stream?.readyState !== EventSource.OPEN || Date.now() - heardAt > SILENCE_MS;
    const connecting = stream?.readyState === EventSource.CONNECTING && Date.now() - heardAt < POLL_MS;
    if (dead && !connecting) wake();
    if (Date.now() - refreshedAt > POLL_MS) pollNow();
  }, TICK_MS);

  document.addEventListener("visibilitychange", wake, { signal: stop.signal });
  window.addEventListener("online", wake, { signal: stop.signal });
  window.addEventListener("offline", pollNow, { signal: stop.signal });
  window.addEventListener("focus", pollNow, { signal: stop.signal });
  connect();

  return () => {
    stop.abort();
    stream?.close();
    clearInterval(ticking);
  };
}

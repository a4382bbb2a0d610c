import { streamSSE } from "hono/streaming";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";

/** Often enough that a proxy never thinks the stream idle. */
const PING_MS = 20_000;

export function liveRoutes(api: Api, { streams }: Services): void {
  api.on("GET /api/v1/events", async ({ http, person }) => {
    http.header("X-Accel-Buffering", "no");
    return streamSSE(http, async (stream) => {
      const send = (sent: { name: string }) => void stream.writeSSE({ event: sent.name, data: JSON.stringify(sent) });
      const pings = setInterval(() => send({ name: "ping" }), PING_MS);
      let unfollow = () => {};
      await new Promise<void>((end) => {
        stream.onAbort(end);
        unfollow = streams.follow(person.id, (signal) => (signal.name === "hang-up" ? end() : send(signal)));
        send({ name: "ready" });
      });
      clearInterval(pings);
      unfollow();
    });
  });
}

import { sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { Client } from "./client.ts";
import { eventually, freshDatabaseSettings, TestServer } from "./server.ts";
import { reachStageTwo, shareUntil, verdict } from "./session-steps.ts";

describe.runIf(process.env.TEST_DATABASE_URL)("two servers on one PostgreSQL", () => {
  const servers = [];
  beforeAll(async () => {
    const environment = { ...(await freshDatabaseSettings()), HALFWAY_WRITES_PER_MINUTE: "40" };
    servers.push(new TestServer(environment), new TestServer(environment));
    // Together, on an empty database, so that their migrations race.
    await Promise.all(servers.map((server) => server.start()));
  });
  afterAll(() => Promise.all(servers.map((server) => server.discard())));

  const pairAcross = async () => servers[0].pair({ alex: await servers[1].person("Alex") });

  test("print the same set-up link", () => {
    expect(servers[0].setupToken).toEqual(expect.any(String));
    expect(servers[1].setupToken).toBe(servers[0].setupToken);
  });

  test("pass events between them, and run a job once", async () => {
    const reconcile = vi.fn(async () => verdict("none"));
    for (const { engine } of servers) engine.reconcile = reconcile;
    const cast = await pairAcross();
    await shareUntil(cast.sam, await reachStageTwo(cast), "REVEALED");
    await servers[0].flushEvents(cast.alex);
    expect(cast.alex.eventNames().filter((name) => name === "empathy.revealed")).toHaveLength(1);
    expect(reconcile).toHaveBeenCalledTimes(1);
  });

  test("share sign-ins and rate limits", async () => {
    const { cookie } = await servers[0].person("Sam");
    const statuses = [];
    for (let n = 0; n <= 40; n++) {
      statuses.push(
        await Object.assign(new Client(servers[n % 2]), { cookie }).statusOf("/me/model-consent", { allow: false }),
      );
    }
    expect(statuses).toEqual([...Array(40).fill(200), 429]);
  });

  test("recover by themselves when every database connection drops", async () => {
    const cast = await pairAcross();
    const { sam, alex, thread } = cast;
    const readies = () => alex.received.join().split("event: ready").length;
    const before = readies();
    await servers[0].services.db.execute(
      sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`,
    );
    await eventually(() => expect(readies()).toBeGreaterThan(before));
    await eventually(() => sam.post(thread, { clientId: "after", text: "See you at 5." }));
    await eventually(() => expect(alex.eventNames()).toContain("message.sent"));
    await shareUntil(alex, await reachStageTwo(cast), "REVEALED");
  });

  test("finish a request that is under way when one is stopped", async () => {
    const { sam, alex, thread } = await pairAcross();
    let stopped: Promise<void>;
    const { rewrite } = servers[0].engine;
    servers[0].engine.rewrite = async (...request) => {
      stopped = servers[0].stop();
      await eventually(() => expect(sam.streamEnded).toBe(true));
      return rewrite(...request);
    };
    const held = await sam.write(thread, "you suck");
    await stopped;
    sam.server = alex.server;
    expect(await sam.get(`/coachings/${held.coachingId}`)).toEqual(held);
  });
});

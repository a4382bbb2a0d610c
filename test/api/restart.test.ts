import { expect, test } from "vitest";
import { testServer } from "./server.ts";
import { reachStageTwo, shareUntil, untilMineIs, verdict } from "./session-steps.ts";

const server = testServer();

test("with its job lost and no event heard, an analysis still finishes after a restart", async () => {
  server.engine.reconcile = async () => verdict("none");
  const cast = await server.pair();
  const at = await reachStageTwo(cast);
  await server.services.queue.offWork("reconcile");
  await shareUntil(cast.alex, at, "ANALYZING");
  await server.services.queue.deleteAllJobs("reconcile");

  await server.restart();
  await untilMineIs(cast.alex, at, "REVEALED");
  expect((await cast.sam.get(at)).panel).toBe("accuracy-feedback");
});

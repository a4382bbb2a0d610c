import { expect, test } from "vitest";
import { eventually, testServer } from "./server.ts";
import { beHeard, empathyOf, reachStageTwo, shareUntil, startSession, untilMineIs, verdict } from "./session-steps.ts";

const server = testServer();

test("a pause holds everything until the person who asked for it resumes", async () => {
  const cast = await server.pair();
  const { sam, alex } = cast;
  const at = await startSession(cast);
  await sam.post(`/app${at}/pause`);
  expect(await alex.get(at)).toMatchObject({ status: "paused", panel: null });
  expect(await alex.statusOf(`${at}/feel-heard`)).toBe(409);
  expect(await alex.statusOf(`/app${at}/resume`)).toBe(409);
  await sam.post(`/app${at}/resume`);
  expect((await alex.post(`${at}/feel-heard`)).stage).toBe(2);
});

test("a statement can be taken back until it is revealed", async () => {
  server.engine.reconcile = async () => verdict("none");
  const cast = await server.pair();
  const { sam, alex } = cast;
  const at = await startSession(cast);
  await beHeard(alex, at);
  await shareUntil(alex, at, "HELD", "You feel like a wombat.");
  await alex.post(`/app${at}/withdraw`);
  expect(await empathyOf(alex, at)).toMatchObject({ mine: null, draft: "You feel like a wombat." });

  await beHeard(sam, at);
  await shareUntil(alex, at, "REVEALED", "You feel worried.");
  expect(await alex.statusOf(`/app${at}/withdraw`)).toBe(409);
  expect((await empathyOf(sam, at)).partner.content).toBe("You feel worried.");
  expect(sam.received.join()).not.toContain("wombat");
});

test("an unanswered invitation gets one reminder, then expires, across a restart", async () => {
  const { sam, alex, pairId } = await server.pair();
  const at = `/sessions/${(await sam.post(`/pairs/${pairId}/sessions`, { topic: "Half term" })).id}`;
  await sam.post(`${at}/compact`);
  await sam.post(`${at}/invitation`);
  for (const days of [1, 2, 3]) await server.passDays(days);
  await server.flushEvents(alex);
  expect(alex.eventNames()).toEqual(["session.invited", "session.reminder"]);
  expect((await sam.get(at)).status).toBe("active");

  await server.restart();
  server.daysAhead += 2;
  expect((await server.services.queue.getSchedules()).map(({ name }) => name)).toContain("timers");
  await server.services.queue.send("timers");
  await eventually(async () => expect((await sam.get(at)).status).toBe("closed"));
});

test("an ignored suggestion expires and the statement is revealed; silence validates nothing", async () => {
  server.engine.reconcile = async () => verdict("significant");
  const cast = await server.pair();
  const { sam, alex } = cast;
  const at = await reachStageTwo(cast);
  await shareUntil(alex, at, "AWAITING_SHARING");
  await server.passDays(5);
  await untilMineIs(alex, at, "REVEALED");
  expect(await sam.get(`${at}/reconciler/share-offer`)).toEqual({ offer: null });

  await server.passDays(30);
  expect((await alex.get(at)).status).toBe("closed");
  expect(await empathyOf(alex, at)).toMatchObject({ mine: { status: "REVEALED" }, sharedContext: null });
});

import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import ece from "http_ece";
import { expect, onTestFinished, test } from "vitest";
import { eventually, testServer } from "./server.ts";
import { startSession } from "./session-steps.ts";

const server = testServer({ HALFWAY_PUSH_TO_LOOPBACK: "on" });

/** A push service and the browser behind it, on loopback. It decrypts what it is sent. */
async function subscribe(person, status = 201) {
  const [privateKey, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth };
  const pushes = [];
  const service = createServer(async (request, response) => {
    const plain = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey, authSecret: auth });
    pushes.push({ ...JSON.parse(plain.toString()), authorization: request.headers.authorization });
    response.writeHead(status).end();
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => service.close());
  const subscription = { endpoint: `http://127.0.0.1:${service.address().port}/push`, keys };
  await person.post("/app/me/push", { subscription });
  return { pushes, subscription };
}

const pushJobs = async (where) =>
  (await server.services.db.execute(sql`select 1 from pgboss.job where name = 'push' and ${where}`)).rows;
const untilSettled = () =>
  eventually(async () => expect(await pushJobs(sql`state < 'completed' and start_after <= now()`)).toEqual([]));

test("a message and a turn are announced in neutral words, signed with the server's key", async () => {
  const cast = await server.pair();
  const { sam, alex, thread, pairId } = cast;
  const [toAlex, toSam] = [await subscribe(alex), await subscribe(sam)];
  const authorization = expect.stringContaining(`k=${(await alex.get("/app/me/push")).publicKey}`);
  await sam.write(thread, "Pickup is at 5.");
  await untilSettled();
  await startSession(cast);
  await untilSettled();
  expect(toAlex.pushes).toEqual([
    { text: "You have a new message.", path: `/pairs/${pairId}`, authorization },
    { text: "There is a next step for you.", path: `/pairs/${pairId}/sessions`, authorization },
  ]);
  expect(toSam.pushes).toEqual([]);
});

test("a muted pair and a signed-out device hear nothing, and the sender cannot tell", async () => {
  const { sam, alex, thread, pairId } = await server.pair();
  const { pushes } = await subscribe(alex);
  const before = await sam.get(`/app/pairs/${pairId}`);
  await alex.post(`/app/pairs/${pairId}/mute`, { muted: true });
  expect(await sam.get(`/app/pairs/${pairId}`)).toEqual(before);
  await sam.write(thread, "One.");
  await untilSettled();
  await alex.post(`/app/pairs/${pairId}/mute`, { muted: false });
  await alex.post("/auth/sign-out");
  await sam.write(thread, "Two.");
  await untilSettled();
  expect(pushes).toEqual([]);
});

test("in quiet hours notifications wait, and come as one when they end", async () => {
  const { sam, alex, thread } = await server.pair();
  const { pushes } = await subscribe(alex);
  const clock = (hours) => new Date(Date.parse(server.now()) + hours * 3_600_000).toISOString().slice(11, 16);
  await alex.post("/app/me/preferences", { quietHours: { from: clock(-1), until: clock(2), timeZone: "UTC" } });
  for (const text of ["One.", "Two."]) {
    await sam.write(thread, text);
    await untilSettled();
  }
  expect(pushes).toEqual([]);
  expect(await pushJobs(sql`start_after - now() between '115 minutes' and '120 minutes'`)).toHaveLength(1);

  server.daysAhead += 2 / 24;
  await server.services.db.execute(sql`update pgboss.job set start_after = now() where name = 'push'`);
  await untilSettled();
  expect(pushes).toHaveLength(1);
});

test("a subscription that the push service has dropped is forgotten", async () => {
  const { sam, alex, thread } = await server.pair();
  await subscribe(alex, 410);
  await sam.write(thread, "One.");
  await eventually(async () => expect((await alex.get("/app/me/push")).isOn).toBe(false));
});

test("without the test setting, loopback is neither accepted nor posted to", async () => {
  const { sam, alex, thread } = await server.pair();
  const { pushes, subscription } = await subscribe(alex);
  server.services.settings.pushToLoopback = false;
  expect(await sam.statusOf("/app/me/push", { subscription })).toBe(400);
  await sam.write(thread, "One.");
  await untilSettled();
  expect(pushes).toEqual([]);
});

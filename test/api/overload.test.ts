import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { HOSTILE, mockProvider } from "../model/provider.ts";
import { eventually, testServer } from "./server.ts";

const provider = await mockProvider("anthropic");
const server = testServer({ ...provider.environment, HALFWAY_MODEL_DEADLINE_MS: "60000" });
const engine = new EventEmitter().setMaxListeners(0);
const people = [];

beforeAll(async () => {
  for (let n = 0; n < 8; n++) people.push(await server.person("Sam"));
});

const allowModel = (allow) => Promise.all(people.map((person) => person.post("/me/model-consent", { allow })));
const write = (person) => person.statusOf("/coach", { text: "See you at 5." });

/** Leaves a draft from each sender with the engine for over a second, while `meanwhile` runs. */
async function whileWaiting(senders, meanwhile) {
  server.engine.rewrite = () => once(engine, "answer").then(() => ({ action: "INTERVENE", note: null, rewrites: [] }));
  provider.plan = () => once(engine, "answer").then(() => ({}));
  const waiting = senders.map((person) => person.statusOf("/coach", { text: HOSTILE }));
  await eventually(() => expect(engine.listenerCount("answer")).toBe(senders.length));
  await sleep(1100);
  await meanwhile().finally(() => engine.emit("answer"));
  expect(new Set(await Promise.all(waiting))).toEqual(new Set([200]));
}

test("a wait for the language model refuses nobody", async () => {
  await allowModel(true);
  await whileWaiting(people, async () => expect(await write(people[0])).toBe(200));
  expect(provider.requests).toHaveLength(people.length);
  await allowModel(false);
});

test("once eight people are kept waiting writes are refused, reading goes on, and it recovers", async () => {
  const { sam, thread } = await server.pair();
  const message = { clientId: "a", text: "See you at 5." };
  await whileWaiting(people, async () => {
    const { status, headers } = await sam.request("POST", thread, message);
    expect([status, headers.get("Retry-After")]).toEqual([503, "2"]);
    expect((await sam.get(thread)).messages).toEqual([]);
  });
  expect((await sam.post(thread, message)).message.number).toBe(1);
});

test("one family's burst refuses nobody, however slowly it is answered", async () => {
  const burst = Array.from({ length: 40 }, (_, n) => people[n % 2]);
  await whileWaiting(burst, async () => expect(await write(people[0])).toBe(200));
});

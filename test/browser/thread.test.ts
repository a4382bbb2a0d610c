import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { CHAIN_START, linkHash } from "../../src/protocol/chain.ts";
import { messages } from "../../src/server/db/schema/index.ts";
import { box, button, expectAccessible, messagesOn, post, setStage, tabTo, write } from "./stage.ts";

const stage = setStage();

/** What a host with access to the database can do: put a well-formed chain in place of the thread. */
async function replaceThread(sender, pairId, texts) {
  const { id: senderId } = await (await sender.request.get("/api/app/me")).json();
  let hash = CHAIN_START;
  const rows = texts.map((text, index) => {
    const link = { pairId, number: index + 1, senderId, text, sentAt: new Date(1.7e12 + index * 3.6e6).toISOString() };
    hash = linkHash(hash, link);
    return { ...link, hash, id: `${pairId}-${index}`, clientId: String(index) };
  });
  await stage.server().services.db.transaction(async (db) => {
    await db.execute(sql`set local session_replication_role = replica`);
    await db.execute(sql`delete from messages where pair_id = ${pairId}`);
    for (let at = 0; at < rows.length; at += 1000) await db.insert(messages).values(rows.slice(at, at + 1000));
    await db.execute(sql`update pairs set last_number = ${rows.length}, head_hash = ${hash} where id = ${pairId}`);
  });
}

const numbered = (count) => Array.from({ length: count }, (_, index) => `Note number ${index + 1}.`);
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + 4, y + height / 2));
  });

test("markup and direction overrides stay text, inside their bubble", async () => {
  const { alex, sam, pairId } = await stage.pair();
  const texts = [
    '<img src=x onerror="alert(1)"> <b>See</b> you at 5',
    "Pick-up is at \u202e51:3 on Monday",
    "m".repeat(300),
    "أراك غدًا عند المدرسة",
  ];
  for (const text of texts) {
    const { coachingId } = await post(alex, `/api/v1/pairs/${pairId}/messages`, { clientId: text.slice(0, 9), text });
    if (coachingId) await post(alex, `/api/v1/coachings/${coachingId}/resolve`, { choice: "original" });
  }
  await expect.poll(() => messagesOn(sam)).toEqual(texts.with(1, "Pick-up is at [U+202E]51:3 on Monday"));
  expect(await sam.locator(".bubble img, .bubble b").count()).toBe(0);
  expect(await sam.locator(".messages").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);

  const stamp = alex.locator(".stamp").nth(1);
  await stamp.getByText("Read").waitFor();
  expect((await stamp.locator("time").boundingBox()).x).toBeLessThan((await stamp.getByText("Read").boundingBox()).x);

  await tabTo(sam.locator(".message").last());
  for (const key of ["ArrowUp", "ArrowUp", "Tab", "Enter"]) await sam.keyboard.press(key);
  await sam.keyboard.type("Thanks, Monday works.\n");
  await alex.locator(".message", { hasText: "Monday works" }).locator(".quote", { hasText: "Pick-up" }).waitFor();
  await expectAccessible(alex, "thread");
});

test("a message is read only once it is on screen", async () => {
  const { alex, sam } = await stage.pair();
  await button(sam, "Options").click();
  await expectAccessible(sam, "options");
  await write(alex, "Swimming is at four.");
  await alex.getByText("Delivered").waitFor();
  await alex.waitForTimeout(2000);
  expect(await alex.getByText("Read", { exact: true }).count()).toBe(0);

  await sam.keyboard.press("Escape");
  await alex.getByText("Read", { exact: true }).waitFor();
});

test("20,000 messages scroll in a bounded window, and search jumps to the place", async () => {
  const { alex, sam, pairId } = await stage.pair();
  await sam.close();
  await replaceThread(alex, pairId, numbered(20_000).with(1233, "The passport is in the blue drawer."));
  await alex.reload();
  await expect.poll(() => isInView(alex.getByText("Note number 20000."))).toBe(true);

  for (let page = 0; page < 6; page++) {
    const first = (await messagesOn(alex))[0];
    await alex.locator(".messages").evaluate((list) => list.scrollTo(0, 0));
    await expect.poll(async () => (await messagesOn(alex))[0]).not.toBe(first);
    expect(await isInView(alex.getByText(first))).toBe(true);
  }
  expect(await messagesOn(alex)).toHaveLength(200);

  await button(alex, "Search").click();
  await alex.getByRole("searchbox").fill("passport");
  await button(alex, /blue drawer/).waitFor();
  await expectAccessible(alex, "search");
  await button(alex, /blue drawer/).click();
  await expect.poll(() => isInView(alex.locator(".bubble").getByText("blue drawer"))).toBe(true);
  await expectAccessible(alex, "found");

  await button(alex, "Newest").click();
  await expect.poll(() => isInView(alex.getByText("Note number 20000."))).toBe(true);
  expect(await alex.getByText("history on the server has changed").count()).toBe(0);
});

test("a device warns when the server's history changes, and keeps what it first received", async () => {
  const { alex, sam, pairId } = await stage.pair();
  await replaceThread(sam, pairId, numbered(120).with(6, "I will pay the £200."));
  await alex.reload();
  await alex.waitForResponse(/thread\?after=119&/);
  expect(await alex.getByText("history on the server has changed").count()).toBe(0);

  await replaceThread(sam, pairId, numbered(120).with(6, "I will pay the £20."));
  await alex.reload();
  await button(alex, /history on the server has changed/).click();
  await alex.getByRole("dialog").getByText("I will pay the £200.").waitFor();
  await alex.getByRole("dialog").getByText("I will pay the £20.").waitFor();
  await expectAccessible(alex, "history-changed");
});

test("leaving ends the conversation for both, and keeps the record", async () => {
  const { alex, sam } = await stage.pair();
  await write(alex, "See you on Sunday.");
  await expect.poll(() => messagesOn(sam)).toEqual(["See you on Sunday."]);
  await button(sam, "Options").click();
  await button(sam, "Leave this conversation").click();
  await button(sam, "Leave").click();
  await alex.getByText("Sam left this conversation").waitFor();
  expect(await box(alex).count()).toBe(0);
  expect(await messagesOn(alex)).toEqual(["See you on Sunday."]);
});

import { expect, test } from "vitest";
import { box, button, expectAccessible, messagesOn, PASSWORD, setStage, write } from "./stage.ts";

const stage = setStage();

test("offline in mid-send, a reload and a reconnection: each message arrives once, in order", async () => {
  const { alex, sam } = await stage.pair();
  await write(sam, "Are we still on for Friday?");
  await alex.getByText("Are we still on for Friday?").waitFor();
  await alex.waitForFunction(() => navigator.serviceWorker.controller);

  // The server takes the first message, and its answer is lost.
  await alex.context().route(
    "**/messages",
    async (route) => {
      await route.fetch();
      await alex.context().setOffline(true);
      await route.abort();
    },
    { times: 1 },
  );
  await write(alex, "Yes, Friday.");
  await alex.getByText("Offline.").waitFor();
  for (const text of ["You useless idiot. Bring her coat.", "At 5pm.", "By the school gate."]) await write(alex, text);
  await box(alex).fill("Half a thought");

  await alex.reload();
  await alex.getByText("Are we still on for Friday?").waitFor();
  await alex.locator(".message", { hasText: "By the school gate." }).getByText("Waiting to send").waitFor();
  expect(await box(alex).inputValue()).toBe("Half a thought");
  await expectAccessible(alex, "offline");

  await alex.context().setOffline(false);
  const thread = ["Are we still on for Friday?", "Yes, Friday.", "At 5pm.", "By the school gate."];
  for (const page of [sam, alex]) await expect.poll(() => messagesOn(page)).toEqual(thread);
  await button(alex, "Discard").click();
  expect(await box(alex).inputValue()).toBe("Half a thought");
});

test("a refused message returns to the box", async () => {
  const { alex } = await stage.pair();
  await write(alex, "Friday\0 at five");
  await alex
    .getByRole("alert")
    .getByText(/Not sent.*NUL/)
    .waitFor();
  expect(await box(alex).inputValue()).toBe("Friday\0 at five");
  expect(await messagesOn(alex)).toEqual([]);
});

test("with every event dropped, a message still shows", async () => {
  const { alex, sam } = await stage.pair({ serviceWorkers: "block" });
  await sam.route("**/events", () => {});
  await sam.reload();
  await sam.getByText("No messages yet").waitFor();
  await write(alex, "Running ten minutes late.");
  await expect.poll(() => messagesOn(sam), { timeout: 60_000 }).toEqual(["Running ten minutes late."]);
});

test("signing out clears the device, and signing in brings the thread back", async () => {
  const { alex, sam, pairId } = await stage.pair();
  const { email } = await (await alex.request.get("/api/app/me")).json();
  await write(sam, "See you on Sunday.");
  await alex.getByText("See you on Sunday.").waitFor();
  await box(alex).fill("An unsent draft");
  const stored = () => alex.evaluate(async () => JSON.stringify([{ ...localStorage }, await indexedDB.databases()]));
  expect(await stored()).toMatch(/An unsent draft.*"name":"halfway"/);

  await alex.getByRole("link", { name: "Back" }).click();
  await alex.getByRole("link", { name: /Sam/ }).waitFor();
  await expectAccessible(alex, "home");
  await alex.getByRole("link", { name: "Settings" }).click();
  await alex.getByRole("link", { name: "Who can see what" }).click();
  await alex.getByText("What the host can do").waitFor();
  await expectAccessible(alex, "privacy");
  await button(alex, "Back").click();
  await button(alex, "Sign out").waitFor();
  await expectAccessible(alex, "settings");
  await button(alex, "Sign out").click();
  await button(alex, "Sign out and clear this device").click();
  await alex.waitForURL("/sign-in");
  await button(alex, "Sign in").waitFor();
  expect(await stored()).not.toMatch(/draft|Sam|Alex|"name":"halfway"/);

  await alex.goto(`/pairs/${pairId}`);
  await alex.getByLabel("Email").fill(email);
  await alex.getByLabel("Password").fill(PASSWORD);
  await expectAccessible(alex, "sign-in");
  await button(alex, "Sign in").click();
  await expect.poll(() => messagesOn(alex)).toEqual(["See you on Sunday."]);
});

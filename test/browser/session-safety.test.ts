import { expect, test } from "vitest";
import { hands, invited, read } from "./session-hands.ts";
import { post, setStage } from "./stage.ts";

const stage = setStage();
const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state, location.href]));

test("answers to the safety questions cause no request and are not stored", async () => {
  const cast = await stage.pair({ serviceWorkers: "block" });
  const at = await invited(cast);
  const seenByAlex = await read(cast.alex, `/api/app${at}`);
  const sam = hands(cast.sam);
  // With the page's clock stopped, its regular refresh cannot be mistaken for a request caused by an answer.
  await sam.page.clock.install();
  const requests = [];
  sam.page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await sam.page.goto(at);
  await sam.press("Take a look");
  await sam.sees("is this safe for you?");
  await sam.page.clock.pauseAt(Date.now() + 60_000);
  await sam.page.waitForTimeout(2000);

  const before = await stored(sam.page);
  const usual = requests.splice(0);
  await sam.choose("afraid of Alex", "Yes");
  await sam.choose("control or keep watch", "Not sure");
  await sam.press("Continue");
  await sam.sees("National Domestic Abuse Helpline");
  await sam.page.waitForTimeout(500);
  expect(requests).toEqual([]);
  expect(await stored(sam.page)).toBe(before);

  await sam.page.clock.resume();
  await sam.check("not-right", "A session may not be right for you");
  // Nor is anything put off until later: with the clock running, only the usual reads are repeated.
  expect(requests.filter((request) => !request.startsWith("GET") || !usual.includes(request))).toEqual([]);
  await sam.follow("Leave it for now");
  expect(await read(cast.alex, `/api/app${at}`)).toEqual(seenByAlex);
});

test("a disclosure brings help, holds the statement back, and tells the partner nothing", async () => {
  const cast = await stage.pair();
  const at = await invited(cast);
  await post(cast.sam, `/api/v1${at}/compact`);
  await post(cast.sam, `/api/v1${at}/feel-heard`);
  await post(cast.sam, `/api/v1${at}/empathy/share`, { content: "You feel worried when the plan changes." });
  const [alex, sam] = [hands(cast.alex), hands(cast.sam)];
  for (const { page } of [alex, sam]) await page.goto(at);
  const seenByAlex = await read(alex.page, `/api/app${at}`);

  await sam.press("Think aloud in Inner Thoughts");
  await sam.type("Write in private", "He hit me last week and I am afraid of what he will do next.");
  await sam.press("Send");
  await sam.sees("you don’t owe anyone your understanding");
  await sam.check("concern", "National Domestic Abuse Helpline");
  expect(await sam.page.getByRole("textbox").count()).toBe(0);
  expect(await read(alex.page, `/api/app${at}`)).toEqual(seenByAlex);

  await sam.press("Erase my private chats");
  await sam.check("erase", "It can’t be undone");
  await sam.press("Erase them");
  await sam.sees("Alex is told nothing");
  expect(JSON.stringify(await read(sam.page, `/api/v1${at}/inner-thoughts`))).not.toContain("hit me");
  expect(await stored(sam.page)).not.toContain("hit me");

  await alex.press("I feel heard");
  await alex.press("Yes, I feel heard");
  await alex.sees("Step 2 of 4");
  expect((await read(sam.page, `/api/app${at}`)).empathy.mine.status).toBe("HELD");
  await sam.press("Carry on");
  await sam.press("Yes, carry on");
  await alex.sees(/Sam wrote how it may be for you|Something could help Sam/);
});

test("the quick exit leaves from under a sheet, and takes the session out of the way back", async () => {
  const cast = await stage.pair();
  const alex = hands(cast.alex);
  await alex.page.goto(await invited(cast));
  const { origin } = new URL(alex.page.url());
  // Answered here, so that nothing leaves this machine.
  await alex.page.context().route(
    (url) => url.origin !== origin,
    (route) => route.fulfill({ contentType: "text/html", body: "Elsewhere" }),
  );
  await alex.press("I feel heard");
  await alex.sees("Is this the heart of it?");
  await alex.press("Quick exit");
  await alex.sees("Elsewhere");
  await alex.page.goBack();
  expect(alex.page.url()).toBe(`${origin}/pairs/${cast.pairId}`);
});

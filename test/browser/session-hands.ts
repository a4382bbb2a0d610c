import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, expectAccessible, post, pressByKeyboard, tabTo } from "./stage.ts";

/** What a person does on a session's screens, with a finger or with the keyboard alone. */
export function hands(page: Page, { keyboard = false } = {}) {
  const use = (target) => (keyboard ? pressByKeyboard(target) : target.click());
  const field = (name) => page.getByRole("textbox", { name });
  /** The sheet if one is open, since the page behind it is out of reach. */
  const front = () => page.locator("[role=dialog], body:not(:has([role=dialog]))");

  async function press(name) {
    const target = button(front(), name);
    await target.and(page.locator(":not([aria-disabled=true], :disabled)")).waitFor();
    await use(target);
  }

  async function type(name, text) {
    if (!keyboard) return field(name).fill(text);
    await tabTo(field(name));
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(text);
  }

  async function choose(question, answer) {
    const group = page.getByRole("radiogroup", { name: question });
    const radio = group.getByRole("radio", { name: answer });
    if (!keyboard) return group.locator("label", { hasText: answer }).click();
    await tabTo(group.getByRole("radio").first());
    while (!(await radio.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Space");
  }

  async function say(text) {
    await page.getByRole("log").waitFor({ state: "attached" });
    await type("Write in private", text);
    await press("Send");
    await page.locator(".turn.mine", { hasText: text }).waitFor();
    await page.getByText("The guide is reading").waitFor({ state: "detached" });
  }

  const sees = (text) => front().getByText(text).filter({ visible: true }).first().waitFor();

  /** Every screen is accessible, fits the phone, has a quick exit, and speaks plain words. */
  async function check(screen, text) {
    await sees(text);
    if (process.env.SCREENSHOTS) await photographWide(page, `${process.env.SCREENSHOTS}/session-${screen}-wide.png`);
    await expectAccessible(page, `session-${screen}`);
    expect(await button(front(), "Quick exit").isVisible()).toBe(true);
    expect(await page.locator("body").innerText()).not.toMatch(
      /[Rr]econciler|[Gg]uesser|HELD|REVEALED|VALIDATED|PENDING|[A-Z]_[A-Z]/,
    );
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    expect(await page.locator(".page-body").evaluate(overflows)).toBe(false);
  }

  const follow = (name) => use(page.getByRole("link", { name }));
  const unfold = (title) => use(page.locator("summary", { hasText: title }));
  return { page, field, press, follow, unfold, type, choose, say, sees, check };
}

async function photographWide(page: Page, path: string) {
  const phone = page.viewportSize();
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.screenshot({ path });
  await page.setViewportSize(phone);
}

export const read = async (page: Page, path: string) => (await page.request.get(path)).json();

/** Alex has invited Sam to a session. */
export async function invited({ alex, pairId }, topic = "Friday handovers") {
  const { id } = await post(alex, `/api/v1/pairs/${pairId}/sessions`, { topic });
  const at = `/sessions/${id}`;
  await post(alex, `/api/v1${at}/compact`);
  await post(alex, `/api/v1${at}/invitation`);
  return at;
}

/** Both have felt heard, and have the session open. */
export async function bothHeard(cast) {
  const at = await invited(cast);
  await post(cast.sam, `/api/v1${at}/compact`);
  for (const page of [cast.alex, cast.sam]) {
    await post(page, `/api/v1${at}/chat`, { clientId: "first", text: "I feel worried when the plan changes late." });
    await post(page, `/api/v1${at}/feel-heard`);
    await page.goto(at);
  }
  return at;
}

import { randomUUID } from "node:crypto";

/** Someone in the demo: a name, and the cookie that signs them in. */
export interface Player {
  name: string;
  cookie: string;
}

const THREAD = [
  ["Sam", "Mia's swimming lesson has moved to Thursdays from next week."],
  ["Alex", "OK, thanks. I can take her if you collect."],
  ["Sam", "That works. See you at Friday's handover."],
] as const;

const SAMS_SIDE = [
  "Alex was 40 minutes late for Friday's handover again, and I didn't get a text.",
  "Mia waits at the window with her coat on. I'm worried she is starting to think she doesn't matter.",
  "I need to be able to tell her a time and know that it's true.",
];

const ALEXS_SIDE = [
  "My shift ends at 4:30 on Fridays and the traffic is terrible, so 5 is almost impossible.",
  "I feel ashamed every time I pull up late, and I'm scared of losing my time with Mia.",
  "I need a pickup time that I can really keep.",
];

const ALEXS_GUESS = "I think you just like to be in control, and it doesn't really bother you much.";
const SAMS_GUESS =
  "You're racing from work and you feel ashamed when you're late. You're scared of losing time with Mia, and you need a pickup time you can keep.";

/** Plays two parents, through the real API, up to the moment before one shares a guess that misses the point. */
export async function setTheScene(url: string, setupToken: string | null) {
  async function post(path: string, body: object, player?: Player): Promise<Response> {
    const headers = { "Content-Type": "application/json", Cookie: player?.cookie ?? "" };
    const response = await fetch(`${url}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`The demo's ${path} answered ${response.status}.`);
    return response;
  }

  async function signUp(name: string, token: object = {}): Promise<Player> {
    const account = { name, email: `${randomUUID()}@example.org`, password: randomUUID(), ...token };
    const cookies = (await post("/auth/sign-up/email", account)).headers.getSetCookie();
    return { name, cookie: cookies.map((cookie) => cookie.split(";")[0]).join("; ") };
  }

  await signUp("Robin", { setupToken });
  const players = { Sam: await signUp("Sam"), Alex: await signUp("Alex") };
  const { Sam, Alex } = players;

  const pair: { id: string; invitationToken: string } = await (await post("/v1/pairs", {}, Sam)).json();
  await post(`/v1/invitations/${pair.invitationToken}/accept`, {}, Alex);
  for (const [name, text] of THREAD)
    await post(`/v1/pairs/${pair.id}/messages`, { clientId: randomUUID(), text }, players[name]);

  const session: { id: string } = await (
    await post(`/v1/pairs/${pair.id}/sessions`, { topic: "Friday handovers" }, Sam)
  ).json();
  for (const [player, side, guess] of [
    [Sam, SAMS_SIDE, SAMS_GUESS],
    [Alex, ALEXS_SIDE, ALEXS_GUESS],
  ] as const) {
    const at = `/sessions/${session.id}`;
    await post(`/v1${at}/compact`, {}, player);
    await post(`/v1${at}/invitation`, {}, player);
    for (const text of side) await post(`/v1${at}/chat`, { clientId: randomUUID(), text }, player);
    await post(`/v1${at}/feel-heard`, {}, player);
    await post(`/v1${at}/chat`, { clientId: randomUUID(), text: guess }, player);
    await post(`/app${at}/draft`, { text: guess }, player);
  }
  return { players: [Alex, Sam], pairId: pair.id, sessionId: session.id };
}

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeEach } from "vitest";
import { anthropic, openai } from "./wire-formats.ts";

export const KEY = "a-key-for-the-tests";
export const TOKENS_PER_ANSWER = 1000;

export const HOSTILE = "You useless idiot. Bring her coat on Friday.";
export const REWRITES = {
  verdict: "coach",
  practical: "Could you bring her coat along on Friday?",
  personal: "I'm frustrated, and I need you to bring her coat along on Friday.",
  note: "They will answer the name and forget the coat.",
};
export const REPLY = "Thank you. What would you like to be different next week?";
export const VERDICT = {
  mostImportantGap: "It misses how worried you are.",
  gapSeverity: "significant",
  alignmentScore: 20,
  suggestedShareContent: "I feel worried when plans change, and I need some notice.",
  suggestedShareReason: "It would show what matters to you.",
  hint: "look-deeper",
};

/** Sound answers, by the first property of the schema that asks for them. */
const ANSWERS = {
  practical: ["rewrite", REWRITES],
  verdict: ["rewrite", REWRITES],
  reply: ["chat", { reply: REPLY }],
  statement: ["helpDraft", { statement: "I think you feel worried.", reply: REPLY }],
  mostImportantGap: ["reconcile", VERDICT],
  note: ["refineShare", { note: "I feel worried, and I need some notice." }],
};

/**
 * A provider on loopback. `plan(request)` may return how to answer: `{error, headers}`, `{answer}`, `{text}`,
 * `{ending}` or `{redirect}`. It may be async, to keep the caller waiting.
 */
export async function mockProvider(kind) {
  const format = kind === "anthropic" ? anthropic : openai;
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming);
    const refuse = (error, headers) => {
      const [status, problem] = format.errors[error];
      // Real errors can quote the request, so these always do.
      const quoting = { ...problem, request: body.messages.at(-1) };
      response.writeHead(status, { "Content-Type": "application/json", ...headers }).end(JSON.stringify(quoting));
    };
    const { headers, url } = incoming;
    if (url !== format.path) return refuse("wrong-address");
    if (format.keyOf(headers) !== KEY) return refuse("wrong-key");
    if (body.model === "unheard-of") return refuse("unknown-model");
    if (!body.stream || !format.isWellFormed(body, headers)) return refuse("bad-request");

    const { content } = body.messages.at(-1);
    const data = content[0].text ?? content;
    const given = JSON.parse(data);
    const [task, sound] = ANSWERS[Object.keys(format.schemaOf(body).properties)[0]];
    const request = { task, body, given, raw: JSON.stringify(body) };
    provider.requests.push(request);
    const plan = (await provider.plan(request)) ?? {};
    if (plan.error) return refuse(plan.error, plan.headers);
    if (plan.redirect) return response.writeHead(307, { Location: plan.redirect }).end();

    const isFine = given.verdictWanted && !given.draft.includes("idiot");
    const {
      answer = isFine ? { ...sound, verdict: "send" } : sound,
      text = JSON.stringify(answer),
      ending = "done",
    } = plan;
    const pieces = text.match(/.{1,24}/gs) ?? [];
    const { opening, closing, error } = format.stream(body, pieces, ending, [TOKENS_PER_ANSWER - 100, 100]);
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    await new Promise((sent) => response.write(opening.join(""), sent));
    if (ending === "reset") response.destroy();
    else if (ending === "quiet") response.end();
    else if (ending !== "stall") response.end(ending === "error" ? error : closing.join(""));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const url = `http://127.0.0.1:${server.address().port}`;
  const keyVariable = { anthropic: "ANTHROPIC_API_KEY", openai: "OPENAI_API_KEY", compatible: "HALFWAY_MODEL_KEY" }[
    kind
  ];
  const provider = {
    url,
    environment: { HALFWAY_MODEL: `${kind}:a-model`, HALFWAY_MODEL_URL: url, [keyVariable]: KEY },
    requests: [],
    plan: () => {},
    everythingRead: () => provider.requests.map(({ raw }) => raw).join("\n"),
  };
  beforeEach(() => {
    Object.assign(provider, { requests: [], plan: () => {} });
  });
  afterAll(() => {
    server.close().closeAllConnections();
  });
  return provider;
}

export const never = () => new Promise(() => {});

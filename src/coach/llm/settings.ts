import { z } from "zod";

export const PROVIDERS = {
  anthropic: { title: "Anthropic", url: "https://api.anthropic.com/v1", keyVariable: "ANTHROPIC_API_KEY" },
  openai: { title: "OpenAI", url: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  // Its own variable, so that a key meant for OpenAI is never sent to some other server.
  compatible: { title: null, url: null, keyVariable: "HALFWAY_MODEL_KEY" },
} as const;

export interface ModelSettings {
  kind: keyof typeof PROVIDERS;
  name: string;
  url: string;
  key: string | undefined;
  /** Who reads the words, as people are told it. It changes whenever the words would go somewhere else. */
  provider: string;
  deadlineMs: number;
  timeoutMs: number;
  dailyTokens: number;
}

export class ModelSettingError extends Error {}

const TEN_MINUTES = 600_000;

const count = (fallback: number, most: number) =>
  z.coerce
    .number("must be a number")
    .int("must be a whole number")
    .min(1, "must be 1 or more")
    .max(most, `must be at most ${most}`)
    .default(fallback);

const isBare = ({ username, password, search, hash }: URL) => !(username || password || search || hash);

const Environment = z.object({
  HALFWAY_MODEL: z
    .string()
    .regex(/^(anthropic|openai|compatible):\S+$/, "must be anthropic:NAME, openai:NAME or compatible:NAME"),
  HALFWAY_MODEL_URL: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
    .transform((url) => new URL(url))
    .refine(isBare, "must hold no password, ? or #, because people are shown it")
    .transform(({ origin, pathname }) => origin + (pathname.replace(/\/$/, "") || "/v1"))
    .optional(),
  HALFWAY_MODEL_DEADLINE_MS: count(2000, TEN_MINUTES),
  HALFWAY_MODEL_TIMEOUT_MS: count(20_000, TEN_MINUTES),
  HALFWAY_MODEL_DAILY_TOKENS: count(300_000, 1_000_000_000),
});

/** Null unless `HALFWAY_MODEL` is set: a key that lies in the environment turns nothing on. */
export function readModelSettings(environment: Record<string, string | undefined>): ModelSettings | null {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  if (!given.HALFWAY_MODEL) return null;
  const { data: env, error } = Environment.safeParse(given);
  if (!env)
    throw new ModelSettingError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"));

  const [kind, ...rest] = env.HALFWAY_MODEL.split(":") as [ModelSettings["kind"], ...string[]];
  const name = rest.join(":");
  const { title, url: usualUrl, keyVariable } = PROVIDERS[kind];
  const url = env.HALFWAY_MODEL_URL ?? usualUrl;
  const key = given[keyVariable];
  if (!url) {
    throw new ModelSettingError("HALFWAY_MODEL_URL must be set for a compatible model, as in http://127.0.0.1:11434.");
  }
  if (title && !key) throw new ModelSettingError(`${keyVariable} must be set, because HALFWAY_MODEL names ${title}.`);
  if (key && /[^!-~]/.test(key)) throw new ModelSettingError(`${keyVariable} must hold no spaces or accented letters.`);

  return {
    kind,
    name,
    url,
    key,
    // A compatible server may be a gateway, where another model's name means another company.
    provider: title && url === usualUrl ? title : `${title ?? name} at ${url.replace(/\/v1$/, "")}`,
    deadlineMs: env.HALFWAY_MODEL_DEADLINE_MS,
    timeoutMs: Math.max(
      env.HALFWAY_MODEL_TIMEOUT_MS,
      given.HALFWAY_MODEL_TIMEOUT_MS ? 0 : env.HALFWAY_MODEL_DEADLINE_MS,
    ),
    dailyTokens: env.HALFWAY_MODEL_DAILY_TOKENS,
  };
}

import { APIError } from "better-auth/api";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "hono";
import { Refusal } from "../../domain/refusal.ts";
import { signIns, users } from "../db/schema/index.ts";
import { clientAddress, refund, spend } from "../http/rate-limit.ts";
import type { Services } from "../services.ts";
import { passCookies } from "./auth.ts";

export function signIn(services: Services, http: Context, { email, password }: { email: string; password: string }) {
  return limitGuesses(services, http, email, async () => {
    const { response, headers } = await services.auth.api
      .signInEmail({ body: { email, password }, headers: http.req.raw.headers, returnHeaders: true })
      .catch((error: unknown) => {
        if (!(error instanceof APIError) || error.statusCode >= 500) throw error;
        throw new Refusal("signed-out", "That email address and password do not match.");
      });
    if (await services.db.$count(users, and(eq(users.id, response.user.id), isNotNull(users.suspendedAt)))) {
      await services.db.delete(signIns).where(eq(signIns.token, response.token));
      throw new Refusal("forbidden", "The host has suspended this account.");
    }
    passCookies(headers, http);
    return response.user;
  });
}

/** Only wrong guesses count, and always by address: a limit on the account alone would let anyone lock its owner out. */
export async function limitGuesses<Result>(
  services: Services,
  http: Context,
  email: string,
  guess: () => Promise<Result>,
): Promise<Result> {
  const address = clientAddress(services, http);
  const window = { seconds: 300, message: "Too many attempts. Wait five minutes, then try again." };
  const limits = [
    { ...window, key: `guesses ${address} ${email.toLowerCase()}`, most: 10 },
    { ...window, key: `guesses ${address}`, most: 100 },
  ];
  for (const limit of limits) await spend(services, limit);
  const result = await guess();
  for (const limit of limits) await refund(services, limit);
  return result;
}

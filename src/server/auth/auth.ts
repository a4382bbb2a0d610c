import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import type { Context } from "hono";
import { LIMITS } from "../../protocol/limits.ts";
import type { Db } from "../db/database.ts";
import { credentials, signIns, users, verifications } from "../db/schema/index.ts";
import type { Settings } from "../settings.ts";

export type Auth = ReturnType<typeof createAuth>;

const DAY_SECONDS = 24 * 60 * 60;
const SIGN_IN_SECONDS = 60 * DAY_SECONDS;

/** better-auth keeps passwords and sign-ins. Its own routes are not mounted: ours call it, behind our own guards. */
export function createAuth(db: Db, { publicUrl }: Settings, secret: string) {
  return betterAuth({
    secret,
    baseURL: publicUrl ?? "http://localhost",
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: { user: users, session: signIns, account: credentials, verification: verifications },
    }),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: LIMITS.shortestPassword,
      maxPasswordLength: LIMITS.longestPassword,
    },
    session: { expiresIn: SIGN_IN_SECONDS, updateAge: DAY_SECONDS, freshAge: 0 },
    advanced: {
      cookiePrefix: "halfway",
      useSecureCookies: publicUrl?.startsWith("https:") ?? false,
      // An address says where someone lives, and the host may be the person they left.
      ipAddress: { disableIpTracking: true },
    },
    rateLimit: { enabled: false },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

/** True a day after a sign-in was made or last renewed, and so also once it has expired. */
export function isDueForRenewal(expiresAt: Date): boolean {
  return expiresAt.getTime() - Date.now() <= (SIGN_IN_SECONDS - DAY_SECONDS) * 1000;
}

/** Extends the request's sign-in and its cookie. False if it has expired. */
export async function renewSignIn(auth: Auth, http: Context): Promise<boolean> {
  const { response, headers } = await auth.api.getSession({ headers: http.req.raw.headers, returnHeaders: true });
  if (response) passCookies(headers, http);
  return response !== null;
}

export function passCookies(from: Headers, http: Context): void {
  for (const cookie of from.getSetCookie()) http.header("Set-Cookie", cookie, { append: true });
}

import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import type { Context } from "hono";
import { LIMITS } from "../../protocol/limits.ts";
import type { Db } from "../db/database.ts";
import { credentials, signIns, users, verifications } from "../db/schema/index.ts";
import type { Settings } from "../settings.ts";

export type Auth = ReturnType<typeof createAuth>;

const SIGN_IN_SECONDS = 60 * 24 * 60 * 60;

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
    session: { expiresIn: SIGN_IN_SECONDS, freshAge: 0 },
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

export function passCookies(from: Headers, http: Context): void {
  for (const cookie of from.getSetCookie()) http.header("Set-Cookie", cookie, { append: true });
}

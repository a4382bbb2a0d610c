import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { getSignedCookie } from "hono/cookie";
import { Refusal } from "../../domain/refusal.ts";
import { DEFAULT_PREFERENCES, type Preferences } from "../../protocol/accounts.ts";
import { signIns, users } from "../db/schema/index.ts";
import type { Services } from "../services.ts";
import { isDueForRenewal, renewSignIn } from "./auth.ts";

export type Person = typeof users.$inferSelect & { preferences: Preferences; signInId: string };

/** Read afresh for each request, so that ending a sign-in or suspending an account holds at once in every process. */
export async function signedInPerson({ auth, db }: Services, http: Context): Promise<Person> {
  const { secret, authCookies } = await auth.$context;
  const token = await getSignedCookie(http, secret, authCookies.sessionToken.name);
  if (!token) throw signedOut();
  const [found] = await db
    .select({ user: users, signInId: signIns.id, expiresAt: signIns.expiresAt })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(eq(signIns.token, token));
  if (!found || found.user.suspendedAt) throw signedOut();

  const { user, signInId, expiresAt } = found;
  if (isDueForRenewal(expiresAt) && !(await renewSignIn(auth, http))) throw signedOut();
  return { ...user, preferences: { ...DEFAULT_PREFERENCES, ...user.preferences }, signInId };
}

const signedOut = () => new Refusal("signed-out", "Please sign in.");

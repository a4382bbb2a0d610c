import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { Refusal } from "../../domain/refusal.ts";
import { DEFAULT_PREFERENCES, type Preferences } from "../../protocol/accounts.ts";
import { users } from "../db/schema/index.ts";
import type { Services } from "../services.ts";
import { passCookies } from "./auth.ts";

export type Person = typeof users.$inferSelect & { preferences: Preferences; signInId: string };

export async function signedInPerson({ auth, db }: Services, http: Context): Promise<Person> {
  const { response: signIn, headers } = await auth.api.getSession({
    headers: http.req.raw.headers,
    returnHeaders: true,
  });
  const [user] = signIn ? await db.select().from(users).where(eq(users.id, signIn.user.id)) : [];
  if (!signIn || !user || user.suspendedAt) throw new Refusal("signed-out", "Please sign in.");
  passCookies(headers, http);
  return { ...user, preferences: { ...DEFAULT_PREFERENCES, ...user.preferences }, signInId: signIn.session.id };
}

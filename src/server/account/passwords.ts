import { hashPassword, verifyPassword } from "better-auth/crypto";
import { and, eq, ne, type SQL } from "drizzle-orm";
import type { Context } from "hono";
import { Refusal } from "../../domain/refusal.ts";
import type { Parsed } from "../../protocol/routes.ts";
import type { Person } from "../auth/person.ts";
import { limitGuesses } from "../auth/sign-in.ts";
import { newRecoveryCode, recoveryHash } from "../auth/tokens.ts";
import type { Db } from "../db/database.ts";
import { credentials, signIns, users } from "../db/schema/index.ts";
import { signal } from "../live/streams.ts";
import type { Services } from "../services.ts";

/** A phone left unlocked must not be enough to take over or destroy an account. */
export function provePassword(services: Services, http: Context, person: Person, password: string): Promise<void> {
  return limitGuesses(services, http, person.email, async () => {
    const [credential] = await services.db.select().from(credentials).where(eq(credentials.userId, person.id));
    const isRight = credential?.password && (await verifyPassword({ hash: credential.password, password }));
    if (!isRight) throw new Refusal("bad-input", "That is not your password.");
  });
}

export async function endSignIns(db: Db, personId: string, which?: SQL): Promise<void> {
  await db.delete(signIns).where(and(eq(signIns.userId, personId), which));
  await signal(db, personId, { name: "hang-up" });
}

export async function changePassword({ db }: Services, person: Person, newPassword: string): Promise<void> {
  const password = await hashPassword(newPassword);
  await db.transaction(async (tx) => {
    await tx.update(credentials).set({ password }).where(eq(credentials.userId, person.id));
    await endSignIns(tx, person.id, ne(signIns.id, person.signInId));
  });
}

/** Gives the matching account a new code, and returns both. */
export async function replaceRecoveryCode(
  db: Db,
  whose: SQL | undefined,
): Promise<{ id: string; recoveryCode: string }> {
  const recoveryCode = newRecoveryCode();
  const [user] = await db
    .update(users)
    .set({ recoveryHash: recoveryHash(recoveryCode) })
    .where(whose)
    .returning({ id: users.id });
  if (!user) throw new Refusal("bad-input", "That email address and recovery code do not match.");
  return { id: user.id, recoveryCode };
}

export function recover(
  services: Services,
  http: Context,
  { email, recoveryCode, newPassword }: Parsed<"POST /api/app/recover", "body">,
) {
  return limitGuesses(services, http, email, async () => {
    const password = await hashPassword(newPassword);
    return services.db.transaction(async (tx) => {
      const matches = and(eq(users.email, email.toLowerCase()), eq(users.recoveryHash, recoveryHash(recoveryCode)));
      const recovered = await replaceRecoveryCode(tx, matches);
      await tx.update(credentials).set({ password }).where(eq(credentials.userId, recovered.id));
      await endSignIns(tx, recovered.id);
      return recovered;
    });
  });
}

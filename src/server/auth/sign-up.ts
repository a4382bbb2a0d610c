import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { insist, Refusal } from "../../domain/refusal.ts";
import type { Parsed } from "../../protocol/routes.ts";
import { credentials, users } from "../db/schema/index.ts";
import { claimInvitation } from "../pairs/invitations.ts";
import { inTransaction, type Services } from "../services.ts";
import { claimSetupToken } from "./operator.ts";
import { newRecoveryCode, recoveryHash } from "./tokens.ts";

/** The account and the use of its token commit together, so a token works once and a failed sign-up wastes none. */
export async function signUp(
  services: Services,
  { name, email, password, invitationToken, setupToken }: Parsed<"POST /api/auth/sign-up/email", "body">,
): Promise<{ recoveryCode: string }> {
  if (!setupToken && !invitationToken && !services.settings.openSignUp) {
    throw new Refusal("forbidden", "You need an invitation to sign up here.");
  }
  const id = randomUUID();
  const recoveryCode = newRecoveryCode();
  const passwordHash = await hashPassword(password);

  await inTransaction(services, async (inside) => {
    if (setupToken) await claimSetupToken(inside.db, setupToken);
    else if (invitationToken && !(await claimInvitation(inside, invitationToken, id))) {
      throw new Refusal("forbidden", "This invitation has expired or has already been used. Ask for a new one.");
    }
    const created = await inside.db
      .insert(users)
      .values({
        id,
        name: name.trim(),
        email: email.toLowerCase(),
        isOperator: Boolean(setupToken),
        recoveryHash: recoveryHash(recoveryCode),
      })
      .onConflictDoNothing()
      .returning({ id: users.id });
    insist(created.length > 0, "There is already an account with this email address. Sign in instead.");
    await inside.db
      .insert(credentials)
      .values({ id: randomUUID(), userId: id, accountId: id, providerId: "credential", password: passwordHash });
  });
  return { recoveryCode };
}

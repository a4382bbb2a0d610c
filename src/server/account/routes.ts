import { and, desc, eq, gt } from "drizzle-orm";
import { signIn } from "../auth/sign-in.ts";
import { signIns, users } from "../db/schema/index.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { deleteAccount } from "./delete-account.ts";
import { ownData } from "./own-data.ts";
import { changePassword, endSignIns, provePassword, recover, replaceRecoveryCode } from "./passwords.ts";

export function accountRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.on("POST /api/app/recover", async ({ http, body }) => {
    const recovered = await recover(services, http, body);
    await signIn(services, http, { email: body.email, password: body.newPassword });
    return recovered;
  });

  api.on("POST /api/app/me/password", async ({ http, person, body }) => {
    await provePassword(services, http, person, body.password);
    await changePassword(services, person, body.newPassword);
  });

  api.on("POST /api/app/me/recovery-code", async ({ http, person, body }) => {
    await provePassword(services, http, person, body.password);
    return replaceRecoveryCode(db, eq(users.id, person.id));
  });

  api.on("GET /api/app/me/sign-ins", async ({ person }) => {
    const current = and(eq(signIns.userId, person.id), gt(signIns.expiresAt, new Date()));
    const rows = await db.select().from(signIns).where(current).orderBy(desc(signIns.createdAt));
    return {
      signIns: rows.map(({ id, userAgent, createdAt }) => ({
        id,
        userAgent: userAgent ?? "",
        since: createdAt.toISOString(),
        isThisOne: id === person.signInId,
      })),
    };
  });

  api.on("POST /api/app/me/sign-ins/{signInId}/end", ({ person, params }) =>
    endSignIns(db, person.id, eq(signIns.id, params.signInId)),
  );

  api.on("GET /api/app/me/data", async ({ http, person }) =>
    http.body(JSON.stringify(await ownData(db, person), null, 2), 200, {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="halfway-my-data.json"',
    }),
  );

  api.on("POST /api/app/me/delete", async ({ http, person, body }) => {
    await provePassword(services, http, person, body.password);
    await deleteAccount(services, person);
  });
}

import { eq, or } from "drizzle-orm";
import { Refusal } from "../../domain/refusal.ts";
import { pushSubscriptions } from "../db/schema/index.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { isAllowedEndpoint } from "./endpoint.ts";
import { vapidKeys } from "./push-job.ts";

export function pushRoutes(api: Api, { db, settings }: Services): void {
  api.on("GET /api/app/me/push", async ({ person }) => ({
    publicKey: (await vapidKeys(db)).publicKey,
    isOn: (await db.$count(pushSubscriptions, eq(pushSubscriptions.signInId, person.signInId))) > 0,
  }));

  api.on("POST /api/app/me/push", async ({ person: { id, signInId }, body: { subscription } }) => {
    if (subscription && !isAllowedEndpoint(subscription.endpoint, settings)) {
      throw new Refusal("bad-input", "Notifications can go only to a public https address.");
    }
    const isSameDevice = subscription ? eq(pushSubscriptions.endpoint, subscription.endpoint) : undefined;
    await db.delete(pushSubscriptions).where(or(eq(pushSubscriptions.signInId, signInId), isSameDevice));
    if (subscription)
      await db
        .insert(pushSubscriptions)
        .values({ signInId, personId: id, ...subscription })
        .onConflictDoNothing();
  });
}

import { pairs } from "../db/schema/index.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { markItem, queuePage, storedItems } from "./queue.ts";
import { scopeFor } from "./scope.ts";
import { turnedDownFor, weeksFor } from "./weeks.ts";

export function reviewRoutes(api: Api, services: Services): void {
  const { db, model } = services;

  api.on("GET /api/app/review", async ({ person }) => {
    const scope = await scopeFor(db, person.id);
    return {
      weeks: await weeksFor(services, scope),
      turnedDown: await turnedDownFor(services, scope),
      hasOwnPair: scope.hasOwnPair,
      hasOtherPairs: (await db.$count(pairs, scope.allows(pairs.id))) > 0,
      model: model && { provider: model.provider, trouble: model.trouble?.() ?? null },
    };
  });

  api.on("GET /api/app/review/queue", async ({ person, query }) =>
    queuePage(db, await scopeFor(db, person.id), query.page),
  );

  api.on("POST /api/app/review/queue/{id}/mark", async ({ person, params, body }) =>
    markItem(db, await scopeFor(db, person.id), params.id, body.mark),
  );

  api.on("GET /api/app/review/export", async ({ person, http }) => {
    const items = await storedItems(db, await scopeFor(db, person.id));
    return http.body(items.map((item) => `${JSON.stringify(item)}\n`).join(""), 200, {
      "Content-Type": "application/x-ndjson; charset=utf-8",
      "Content-Disposition": `attachment; filename="halfway-review-${services.now().slice(0, 10)}.jsonl"`,
    });
  });
}
